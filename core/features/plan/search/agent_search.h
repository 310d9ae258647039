#pragma once

#include "core/engine/states/plan.h"
#include "core/features/plan/search/control_rules.h"
#include "core/features/plan/search/planner.h"

namespace covey::planning {

struct AgentAnswer : Answer {
    Plan plan;
};

/// Searches an agent's model for a state in which each line of `goal` holds. It goes breadth first, so that its plans
/// are shortest ones, until the model proves large; unless `optimal`, it then heads for the goal. Never throws.
AgentAnswer searchAgent(const Agent& agent, const Code& goal, std::span<const ControlRule> rules, bool optimal,
                        Budget& budget);

} // namespace covey::planning
