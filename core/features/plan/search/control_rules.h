#pragma once

#include "core/base/problem.h"
#include "core/features/plan/search/task.h"

namespace covey::planning {

/// `[after A [until B]] only|never C`, or `first C`. Each of A, B and C is a list of actions, in which `*` stands for
/// any text. A rule is in force for the one step after A; with `until`, up to the next B; with no `after`, always.
struct ControlRule {
    enum class Role : std::uint8_t { Keeps, Starts, Ends };

    std::string text;
    bool inForceAtFirst = false;
    /// By action: what it does to the rule, and whether the rule forbids it while in force.
    std::vector<Role> roles;
    std::vector<bool> forbids;
};

inline constexpr std::size_t mostControlRules = 32;

Result<std::vector<ControlRule>> readControlRules(std::span<const std::string> texts,
                                                  std::span<const std::string> actions);

/// Builds the rules into the task, so that every planner keeps to them. The task's words begin with the actions.
void imposeRules(Task& task, std::span<const ControlRule> rules);

} // namespace covey::planning
