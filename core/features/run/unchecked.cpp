#include "core/features/run/unchecked.h"

#include "core/results/quality_report.h"

namespace covey {
namespace {

Message limitNeverMeasured(const QualityReport& quality)
{
    for (std::size_t index = 0; index < quality.goals.size(); ++index) {
        if (!quality.best[index]) {
            return message("'%1' never gave a number, so it was not checked",
                           quality.goals[index]->expression.front().source);
        }
    }
    return {};
}

} // namespace

void doubtIfUnchecked(RunReport& report)
{
    if (report.verdict != Verdict::Passed) {
        return;
    }
    report.why = report.quality ? limitNeverMeasured(*report.quality) : Message();
    if (report.why.empty()) {
        report.why = report.unchecked;
    }
    settleVerdict(report);
}

} // namespace covey
