#pragma once

#include "core/features/plan/plan_report.h"
#include "core/runtime/workers/run.h"

namespace covey {

struct AgentPlan : PlanReport {
    Trace trace;
    /// The parts that && joins.
    Code goal;
};

/// Plans on the model alone, and starts no target. Refuses an agent whose `adapt` reads from the target.
Result<AgentPlan> planAgent(const Agent& agent, const std::string& reach, const planning::PlanOptions& options);

/// Whether a replay of the plan passed, and ended where the goal holds.
bool reachedGoal(const Agent& agent, const AgentPlan& plan, const Replayed& replayed);

/// Goals to offer for ticking: the agent's own `reach` goals, its modes, its flags, and its commands' conditions.
std::vector<std::string> suggestedGoals(const Agent& agent);

} // namespace covey
