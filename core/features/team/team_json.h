#pragma once

#include "core/model/trace/trace_file.h"
#include "core/results/team/cycle.h"

namespace covey {

/// As `covey team --json` prints it.
Value cycleJson(const team::Cycle& cycle);

/// The trace of a piece of the helper's evidence, with the path of its agent. A test's evidence has none.
Result<TraceFile> traceOfEvidence(const team::Participant& helper, const team::Evidence& evidence);

} // namespace covey
