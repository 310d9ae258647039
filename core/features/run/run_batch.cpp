#include "core/features/run/run_batch.h"

#include "core/base/text.h"
#include "core/features/run/make_runnable.h"
#include "core/features/run/report_json.h"
#include "core/features/workspace/agent_files.h"
#include "core/features/workspace/load_agent.h"

#include <algorithm>
#include <filesystem>
#include <set>

namespace covey {

Result<AgentSet> loadAgentSet(const std::vector<std::string>& paths, const std::vector<NamedValue>& overrides)
{
    AgentSet set{paths};
    std::set<std::filesystem::path> loaded;
    std::vector<NamedValue> unused = overrides;
    for (const std::string& path : paths) {
        std::error_code ignored;
        for (const std::string& file :
             std::filesystem::is_directory(path, ignored) ? agentFilesIn(path) : std::vector{path}) {
            if (!loaded.insert(std::filesystem::weakly_canonical(file, ignored)).second) {
                continue;
            }
            AgentCheck check = loadAgent(file);
            const auto isItsConstant = [&](const NamedValue& setting) {
                return check.agent && std::ranges::count(check.agent->constants, setting.name, &NamedValue::name) > 0;
            };
            std::vector<NamedValue> own;
            std::ranges::copy_if(overrides, std::back_inserter(own), isItsConstant);
            std::erase_if(unused, isItsConstant);
            check = own.empty() ? check : loadAgent(file, std::move(own));
            std::ranges::move(check.problems, std::back_inserter(set.problems));
            if (check.agent) {
                set.agents.push_back(check.agent);
            }
        }
    }
    if (!unused.empty() && !hasErrors(set.problems)) {
        return fail(message("--set: no agent has a constant '%1'", unused[0].name));
    }
    return set;
}

BatchReport runBatch(const AgentSet& set, const std::function<RunRequest(const Agent&)>& requestFor,
                     const std::function<void(const RunReport&)>& onEnded, RunObserver& observer, RunControl& control)
{
    BatchReport batch{.problems = set.problems};
    for (const std::shared_ptr<const Agent>& agent : set.agents) {
        if (control.isStopped()) {
            batch.verdict = Verdict::Stopped;
            batch.why = message("it was stopped with %n agent(s) yet to run", set.agents.size() - batch.runs.size());
            break;
        }
        onEnded(batch.runs.emplace_back(makeRunnable(agent, control)->run(requestFor(*agent), observer)));
    }
    if (hasErrors(set.problems)) {
        batch.verdict = Verdict::OutOfOrder;
        batch.why = describeErrors(set.problems);
    } else if (set.agents.empty()) {
        batch.verdict = Verdict::Inconclusive;
        batch.why = message("there is no file named *.agent.json in %1", join(set.paths, ", "));
    }
    batch.verdict = worstOf(batch.verdict, worstVerdict(batch.runs));
    return batch;
}

Message explanationOf(const BatchReport& batch)
{
    const auto first = std::ranges::find(batch.runs, Verdict::Inconclusive, &RunReport::verdict);
    if (batch.why.empty() && batch.verdict == Verdict::Inconclusive && first != batch.runs.end()) {
        return message("%1: %2", first->agent->name, first->why);
    }
    return batch.why;
}

bool missesGoal(const RunReport& report)
{
    // A suite has no goals by default, and then misses none.
    return report.verdict == Verdict::Passed && !(report.suite ? allMet(report.goals) : metItsGoals(report));
}

} // namespace covey
