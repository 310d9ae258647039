#include "core/results/batch_report.h"

#include "core/base/text.h"

namespace covey {

Message describeErrors(std::span<const Problem> problems)
{
    std::vector<std::string> lines;
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Error) {
            lines.push_back(problem.text());
        }
    }
    return message("%1", join(lines, "\n"));
}

} // namespace covey
