#pragma once

#include "core/results/run_report.h"

namespace covey {

/// One episode along a trace.
struct Replayed {
    /// As a run of its own. A failure in it is not shrunk.
    RunReport report;
    /// The reset, each step that ran, and the teardown.
    std::vector<StepDetail> details;
    /// Why it ended before the trace did, if no failure ended it: the agent has changed.
    std::optional<Message> divergence;
    /// See Stepper::whyUnreached().
    Message unreached;
};

} // namespace covey
