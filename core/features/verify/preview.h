#pragma once

#include "core/model/progress/feasibility.h"

namespace covey {

/// What a search of the model shows that is short enough for an editor to wait for. It starts no target.
Feasibility previewFeasibility(const Agent& agent, std::size_t stateLimit);

} // namespace covey
