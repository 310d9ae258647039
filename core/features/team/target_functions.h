#pragma once

#include "core/model/agent/agent.h"

#include <map>

namespace covey {

/// The functions that an agent's target has now, each with the part of an agent that would call it, or null where
/// none can be drafted. Empty if its driver cannot be looked into.
std::map<std::string, Value> functionsOfTarget(const Agent& agent);

} // namespace covey
