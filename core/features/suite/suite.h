#pragma once

#include "core/features/runnable/runnable.h"

namespace covey {

/// The tests that the agent's target names. They run one at a time, and one that crashes or hangs stops no other.
/// Snapshots and reports have `suite`, and a report has a finding for each test that failed.
std::unique_ptr<Runnable> makeSuite(std::shared_ptr<const Agent> agent, RunControl& control);

} // namespace covey
