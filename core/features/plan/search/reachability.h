#pragma once

#include "core/features/plan/search/states.h"

#include <optional>

namespace covey::planning {

/// What could hold, and what could be done, if nothing were ever deleted.
struct RelaxedReach {
    std::vector<bool> facts;
    std::vector<bool> operators;
};

RelaxedReach relaxedReach(const Strips& task);

/// A task without the facts and operators that cannot matter to its goal.
struct Reduced {
    Strips task;
    /// The numbers that they had before.
    Facts facts;
    Steps operators;

    /// A plan for `task`, as operators of the whole task.
    Steps original(Steps plan) const;
};

Reduced reduce(const Strips& task, const RelaxedReach& reach, std::span<const FactId> goal);

/// One or two goals that provably never hold at once (by the heuristic h²); empty if it finds none.
Facts exclusiveGoals(const Strips& task, Budget& budget);

} // namespace covey::planning
