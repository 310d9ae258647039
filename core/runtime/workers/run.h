#pragma once

#include "core/results/run_observer.h"

namespace covey {

/// Explores in a worker, shrinks and confirms what fails, and returns when all its processes have ended.
RunReport superviseRun(std::shared_ptr<const Agent> agent, const RunOptions& options, RunObserver& observer,
                       RunControl& control);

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

/// An empty trace starts the target and runs `reset` and `teardown`.
Replayed superviseReplay(std::shared_ptr<const Agent> agent, const Trace& trace, RunObserver& observer,
                         RunControl& control);

/// Shrinks and confirms a trace, such as that of a manual session. Absent if it does not fail.
std::optional<Finding> superviseShrink(const std::shared_ptr<const Agent>& agent, const Trace& trace, double seconds,
                                       RunObserver& observer, RunControl& control);

} // namespace covey
