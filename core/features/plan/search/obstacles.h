#pragma once

#include "core/features/plan/search/reachability.h"

namespace covey::planning {

/// A part of the goal that cannot be reached, and why.
struct Obstacle {
    std::vector<std::string> goals;
    Message why;
};

/// One for each goal that could not be reached even if nothing were ever undone.
std::vector<Obstacle> plainObstacles(const Task& task, const RelaxedReach& reach);

/// For goals that are known not to be reachable at once: narrows them, while the budget lasts, to those that conflict.
Obstacle conflictAmong(const Task& task, const RelaxedReach& reach, Facts goals, Budget& budget);

/// "a", "a and b", "a, b and c", "a, b, c, d, e, f and 9 more"
std::string listed(std::vector<std::string> names);

} // namespace covey::planning
