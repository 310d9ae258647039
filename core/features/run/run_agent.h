#pragma once

#include "core/results/run_observer.h"

namespace covey {

class SecondTarget;

/// Explores, judges times and qualities, and stores the run. It starts from what earlier runs learned and found.
/// With no history path, nothing is read or recorded. A history that cannot be written is a warning.
RunReport runAgent(const std::shared_ptr<const Agent>& agent, RunOptions options,
                   const std::optional<std::string>& historyPath, RunObserver& observer, RunControl& control,
                   SecondTarget* against = nullptr);

} // namespace covey
