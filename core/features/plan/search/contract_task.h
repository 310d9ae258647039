#pragma once

#include "core/features/plan/search/domains.h"
#include "core/features/plan/search/task.h"

namespace covey::planning {

/// An operator's action is the index of its method. May throw LimitReached.
Task taskOf(const Contract& contract, const Domains& domains, const ContractGoal& goal, Budget& budget);

} // namespace covey::planning
