#pragma once

#include "core/model/trace/trace_file.h"
#include "core/results/team/cycle.h"

namespace covey {

/// The trace of a piece of the helper's evidence, with the path of its agent. A test's evidence has none.
Result<TraceFile> traceOfEvidence(const team::Participant& helper, const team::Evidence& evidence);
/// A trace file for each piece of evidence in the cycle, named after its request. Makes the folder.
Result<> saveEvidence(const team::Cycle& cycle, const std::string& folder);

} // namespace covey
