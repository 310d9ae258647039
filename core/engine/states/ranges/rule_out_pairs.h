#pragma once

#include "core/model/agent/agent.h"

namespace covey {

/// For a model that cannot be searched whole: follows the ranges of its ints and sizes instead, and gives those of the
/// `doubtful` pairs that it shows never to happen. Both are at [first * commands + second].
std::vector<bool> ruleOutPairs(const Agent& agent, const std::vector<bool>& doubtful);

} // namespace covey
