#pragma once

#include "core/features/plan/search/states.h"

namespace covey::planning {

// Whenever these run out of budget, `plan` is still a plan.

/// Drops each step, with those that then cannot be taken, if the goal is reached all the same.
void dropNeedlessSteps(const Strips& task, Steps& plan, Budget& budget);

/// Looks for short cuts among the states near the plan's own, for about `work`. On a small task that is every state,
/// and the plan becomes a shortest one.
void takeShortCuts(const Strips& task, Steps& plan, Budget& budget, std::uint64_t work);

} // namespace covey::planning
