#pragma once

#include "core/results/replayed.h"
#include "core/results/run_observer.h"

namespace covey {

struct OtherTarget;

/// Explores in workers, shrinks and confirms what fails, and returns when all its processes have ended. With an
/// `other`, each call is made on that too.
RunReport superviseRun(std::shared_ptr<const Agent> agent, const RunOptions& options, RunObserver& observer,
                       RunControl& control, OtherTarget* other = nullptr);

/// An empty trace starts the target and runs `reset` and `teardown`. One that `isFlaky` is tried until it fails.
Replayed superviseReplay(std::shared_ptr<const Agent> agent, const Trace& trace, RunObserver& observer,
                         RunControl& control, OtherTarget* other = nullptr, bool isFlaky = false);

/// Shrinks and confirms a trace, such as that of a manual session. Absent if it does not fail.
std::optional<Finding> superviseShrink(const std::shared_ptr<const Agent>& agent, const Trace& trace, double seconds,
                                       RunObserver& observer, RunControl& control);

} // namespace covey
