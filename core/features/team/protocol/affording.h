#pragma once

#include "core/features/team/protocol/member.h"

namespace covey::team {

/// Of an agent's run, how much an errand explores, and what that is expected to cost with its start-up.
inline constexpr double errandShare = 0.05;
inline constexpr double errandCostShare = 0.15;

/// Whether work that takes `cost` is worth starting with so much left. A test needs all of it, an agent a quarter.
inline bool canAfford(const Member& member, double cost, double left)
{
    return left >= cost * (member.isTest ? 1 : 0.25);
}

} // namespace covey::team
