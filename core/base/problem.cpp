#include "core/base/problem.h"

#include "core/base/text.h"

#include <algorithm>

namespace covey {

std::string Problem::text() const
{
    std::string place = file;
    if (line > 0) {
        place += (file.empty() ? "" : ":") + std::to_string(line) + ":" + std::to_string(column);
    }
    return place + (place.empty() ? "" : ": ") + (severity == Severity::Warning ? "warning: " : "") + message.text();
}

void locate(std::span<Problem> problems, std::string_view file, std::string_view text)
{
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.span.offset; });
    std::size_t at = textStart(text);
    int line = 1;
    int column = 1;
    for (Problem& problem : problems) {
        for (; at < std::min(problem.span.offset, text.size()); ++at) {
            if (text[at] == '\n') {
                ++line;
                column = 1;
            } else if (!continuesCharacter(text[at])) {
                ++column;
            }
        }
        problem.file = file;
        problem.line = line;
        problem.column = column;
    }
}

Problem located(Problem problem, std::string_view file, std::string_view text)
{
    locate({&problem, 1}, file, text);
    return problem;
}

const Problem* firstError(std::span<const Problem> problems)
{
    const auto found = std::ranges::find(problems, Severity::Error, &Problem::severity);
    return found == problems.end() ? nullptr : &*found;
}

bool hasErrors(std::span<const Problem> problems)
{
    return firstError(problems) != nullptr;
}

} // namespace covey
