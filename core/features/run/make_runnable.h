#pragma once

#include "core/features/runnable/runnable.h"

namespace covey {

/// A suite if the driver is "suite", and otherwise the agent itself. Starts nothing. `control` must outlive it.
std::unique_ptr<Runnable> makeRunnable(std::shared_ptr<const Agent> agent, RunControl& control);

} // namespace covey
