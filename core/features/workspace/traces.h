#pragma once

#include "core/model/agent/read_agent.h"
#include "core/model/trace/trace_file.h"

namespace covey {

Result<> saveTrace(const std::string& path, const Agent& agent, Trace trace, std::optional<Failure> failure);
/// Its `agentFile` is made a path that can be opened from here.
Result<TraceFile> loadTrace(const std::string& path);

} // namespace covey
