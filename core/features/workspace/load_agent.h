#pragma once

#include "core/model/agent/read_agent.h"

namespace covey {

/// Checks text that is, or will be, the file at `path`, its target's settings included. Starts no target.
AgentCheck checkAgentText(std::string text, const std::string& path, std::vector<NamedValue> overrides = {});
AgentCheck loadAgent(const std::string& path, std::vector<NamedValue> overrides = {});

/// The nearest folder at or above `path` that holds `.covey` or `.git`; else `path`, or its folder if it is a file.
std::string workspaceOf(const std::string& path);

/// `COVEY_HISTORY`, or else `.covey/history.db` in the workspace of `path`.
std::string defaultHistoryPath(const std::string& path);

} // namespace covey
