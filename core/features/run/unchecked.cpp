#include "core/features/run/unchecked.h"

#include "core/results/quality_report.h"

namespace covey {

void doubtIfUnchecked(RunReport& report)
{
    if (report.verdict != Verdict::Passed) {
        return;
    }
    report.why = report.unchecked;
    for (std::size_t index = 0; report.quality && index < report.quality->goals.size(); ++index) {
        if (!report.quality->best[index]) {
            report.why = message("'%1' never gave a number, so it was not checked",
                                 report.quality->goals[index]->expression.front().source);
            break;
        }
    }
    settleVerdict(report);
}

} // namespace covey
