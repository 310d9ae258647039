#pragma once

#include "core/model/agent/read_agent.h"

namespace covey {

/// The values of `--set NAME=JSON`. The last for a name wins.
Result<std::vector<NamedValue>> readOverrides(const std::vector<std::string>& settings);

/// Loads the agent with those, and prints its warnings.
AgentCheck loadWithSettings(const std::string& path, const std::vector<std::string>& settings);

} // namespace covey
