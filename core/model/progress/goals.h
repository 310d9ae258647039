#pragma once

#include "core/model/progress/coverage.h"

namespace covey {

struct GoalProgress {
    Goal::Type type = Goal::Type::Pairs;
    /// The expression of a `reach` goal, or what a `lines` or `branches` goal is `of`.
    std::string expression;
    std::uint64_t covered = 0;
    /// Leaves out only what was shown to be infeasible.
    std::uint64_t total = 0;
    bool met = false;
    /// The first few things that were never reached.
    std::vector<std::string> missing;

    /// Whether at least that share of the total is covered.
    bool coversShare(double share) const;
};

/// Progress toward any one goal, whether or not the agent has it. For `reach`, see goalProgress().
GoalProgress coverageOf(Goal::Type type, const Agent& agent, const CoverageCounts& counts,
                        const Feasibility& feasibility);

/// For each of the agent's goals that a run honours.
std::vector<GoalProgress> goalProgress(const Agent& agent, const CoverageCounts& counts,
                                       const Feasibility& feasibility);
bool allMet(std::span<const GoalProgress> goals);

} // namespace covey
