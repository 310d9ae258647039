#include "core/results/run_report.h"

#include "core/model/agent/confinement.h"
#include "core/results/broken_law.h"

namespace covey {

void settleVerdict(RunReport& report)
{
    if (!report.findings.empty()) {
        report.verdict = Verdict::Failed;
        // A crash or a false assertion may come of a write that was refused without a word. Laws that were
        // probed held in the same confinement.
        if (report.agent && isConfined(*report.agent) && !hasProbedLaws(*report.agent)
            && std::ranges::count(report.warnings, confinementNote()) == 0) {
            report.warnings.push_back(confinementNote());
        }
    } else if (report.problem) {
        report.verdict = Verdict::OutOfOrder;
    } else if (report.stopped) {
        report.verdict = Verdict::Stopped;
    } else {
        report.verdict = report.why.empty() ? Verdict::Passed : Verdict::Inconclusive;
    }
    if (report.verdict != Verdict::Inconclusive) {
        report.why = {};
    }
}

Verdict worstVerdict(std::span<const RunReport> reports)
{
    Verdict worst = Verdict::Passed;
    for (const RunReport& report : reports) {
        worst = worstOf(worst, report.verdict);
    }
    return worst;
}

} // namespace covey
