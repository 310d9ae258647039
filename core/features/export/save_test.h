#pragma once

#include "core/base/verdict.h"
#include "core/model/agent/agent.h"
#include "core/model/trace/trace_file.h"
#include "core/results/run_control.h"

namespace covey {

struct SavedTest {
    /// Passed: it was run, did as the trace does, and is written. Inconclusive: it is written, but could not be run.
    /// Otherwise nothing is written.
    Verdict verdict = Verdict::Passed;
    /// Unless it is Passed.
    Message why;
    /// Whether the trace fails today.
    bool fails = false;
    /// The end of what the runner printed, if the test did not do as the trace does.
    std::string output;

    bool isWritten() const { return verdict == Verdict::Passed || verdict == Verdict::Inconclusive; }
};

/// Replays the trace, writes it as a test in a format from chooseTestFormat(), runs that once, and only then saves it.
/// An error is a trace that the format cannot say, or a path that cannot be written.
Result<SavedTest> saveTest(const std::shared_ptr<const Agent>& agent, const TraceFile& trace, const std::string& format,
                           const std::string& path, RunControl& control);

} // namespace covey
