#pragma once

#include "core/model/agent/read_agent.h"

namespace covey {

/// The values of `--set NAME=JSON`. The last for a name wins.
Result<std::vector<NamedValue>> readOverrides(const std::vector<std::string>& settings);

/// Loads the agent with those, and prints its warnings.
AgentCheck loadWithSettings(const std::string& path, const std::vector<std::string>& settings);

struct AgentSet {
    std::vector<std::shared_ptr<const Agent>> agents;
    /// An agent with an error is left out.
    std::vector<Problem> problems;
};

/// Each agent in the files and folders, once, with the settings of the constants that it has. A setting that is no
/// agent's is refused.
Result<AgentSet> loadAgentsWithSettings(const std::vector<std::string>& paths,
                                        const std::vector<std::string>& settings);

} // namespace covey
