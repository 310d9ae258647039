#pragma once

#include "core/model/code/code_scope.h"
#include "core/model/progress/goals.h"

namespace covey {

inline constexpr std::size_t namedCodeMisses = 12;

inline bool isCodeGoal(Goal::Type type)
{
    return type == Goal::Type::Lines || type == Goal::Type::Branches;
}
bool hasCodeGoals(const Agent& agent);

/// Adds the progress toward each of the agent's `lines` and `branches` goals. One of code that is not known is unmet.
void addCodeGoals(std::vector<GoalProgress>& goals, const Agent& agent, const CodeCoverage& coverage);

/// Why nothing was measured at all, or nothing of what a goal names.
std::vector<Message> unmeasuredCode(const Agent& agent, const CodeCoverage& coverage, bool usesCoveragePy);

/// From `folder`, if that is shorter.
std::string shortPath(const std::string& path, const std::string& folder);

/// Whether a missed branch can be named by where it leads: another line, to which no branch of its own line has led.
bool leadsSomewhereNew(const FileCoverage& file, const BranchCount& missed);

/// The first and last of each stretch of lines that never ran.
std::vector<std::pair<std::uint32_t, std::uint32_t>> missedStretches(const FileCoverage& file);

} // namespace covey
