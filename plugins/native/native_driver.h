#pragma once

#include "core/engine/worker/worker.h"

namespace covey {

/// Loads the agent's library, which is at `path` unless that is a bare name for the loader to find.
Result<std::unique_ptr<Driver>> loadNativeDriver(const Agent& agent, const std::string& path);

} // namespace covey
