#pragma once

#include "core/results/replayed.h"

namespace covey {

/// Runs a replayed episode again under gdb, pdb or Node's inspector, on our terminal, and returns when the user leaves.
/// It stops before the call that failed; if an assertion failed instead, or nothing did, before the last step's `act`.
Result<> debugEpisode(const Replayed& replayed);

} // namespace covey
