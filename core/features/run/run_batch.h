#pragma once

#include "core/features/runnable/runnable.h"
#include "core/results/batch_report.h"

#include <functional>

namespace covey {

struct AgentSet {
    /// The files and folders that they were looked for in.
    std::vector<std::string> paths;
    std::vector<std::shared_ptr<const Agent>> agents;
    /// An agent with an error is left out.
    std::vector<Problem> problems;
};

/// Each agent in the files and folders, once, with the overrides of the constants that it has. An override that is no
/// agent's is refused.
Result<AgentSet> loadAgentSet(const std::vector<std::string>& paths, const std::vector<NamedValue>& overrides);

/// Runs them in turn, until it is stopped. `onEnded` is given each report at once.
BatchReport runBatch(const AgentSet& set, const std::function<RunRequest(const Agent&)>& requestFor,
                     const std::function<void(const RunReport&)>& onEnded, RunObserver& observer, RunControl& control);

/// Its own `why`, or else that of the first run which is as inconclusive as the whole.
Message explanationOf(const BatchReport& batch);
/// Whether a run passed without meeting its goals.
bool missesGoal(const RunReport& report);

} // namespace covey
