#pragma once

#include "core/model/agent/agent.h"

#include <map>

namespace covey {

/// The functions that an agent's target has now, each with the part of an agent that would call it, or null where
/// none can be drafted. Empty if its driver cannot be looked into.
std::map<std::string, Value> functionsOfTarget(const Agent& agent);

/// From 0 to 1: how much of their spelling two names share.
double nameSimilarity(std::string_view first, std::string_view second);

} // namespace covey
