#pragma once

#include "core/model/trace/trace.h"

namespace covey {

/// A trace as a small JSON file, one step a line.
struct TraceFile {
    std::string agent;
    /// Relative to the trace's own folder.
    std::string agentFile;
    std::vector<NamedValue> overrides;
    /// Its kind, command, message and cause.
    std::optional<Failure> failure;
    Trace trace;
};

/// In format 2 if the trace has more than one episode's choices; else in format 1, which any Covey reads.
std::string writeTraceFile(const TraceFile& file);
Result<TraceFile> readTraceFile(std::string_view text);

} // namespace covey
