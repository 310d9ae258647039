#pragma once

#include "core/runtime/workers/run.h"

namespace covey {

/// superviseRun(), with the history: it starts from what earlier runs learned and found, and is stored.
/// With no history path, nothing is read or recorded. A history that cannot be written is a warning.
RunReport runAgent(const std::shared_ptr<const Agent>& agent, RunOptions options,
                   const std::optional<std::string>& historyPath, RunObserver& observer, RunControl& control);

} // namespace covey
