#include "core/workspace/unchecked.h"

#include "core/base/text.h"
#include "core/quality/quality_report.h"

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

bool checksOutsideCommands(const Agent& agent)
{
    return !agent.invariants.empty() || !agent.commitments.empty() || !agent.afterwards.empty()
        || std::ranges::any_of(agent.modes, [](const Mode& mode) { return !mode.assertions.code.empty(); })
        || std::ranges::any_of(agent.goals, [](const Goal& goal) { return goal.failBeyond.has_value(); });
}

Message assertionsNeverRun(const Agent& agent, const CoverageCounts& counts)
{
    std::vector<std::string> asserting;
    for (CommandId id = 0; id < agent.commands.size(); ++id) {
        if (agent.commands[id].assertions.empty()) {
            continue;
        }
        if (counts.commands[id] > 0) {
            return {};
        }
        asserting.push_back(agent.commands[id].name);
    }
    if (asserting.empty() || checksOutsideCommands(agent)) {
        return {};
    }
    return message(
        "no command with an assertion ran (%1); allow more steps, or see that one is enabled and not skipped",
        elide(join(asserting, ", "), 200));
}

} // namespace

void doubtIfUnchecked(RunReport& report)
{
    if (report.verdict != Verdict::Passed) {
        return;
    }
    report.why = report.quality ? limitNeverMeasured(*report.quality) : Message();
    if (report.why.empty()) {
        report.why = assertionsNeverRun(*report.agent, report.counts);
    }
    settleVerdict(report);
}

} // namespace covey
