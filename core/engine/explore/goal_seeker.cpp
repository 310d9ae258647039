#include "core/engine/explore/goal_seeker.h"

#include "core/engine/states/seek.h"

#include <algorithm>

namespace covey {

bool GoalSeeker::prepare()
{
    while (m_next <= agent().goals.size() + agent().commands.size()) {
        if (std::optional<Plan> plan = seek(m_next++)) {
            m_plan = std::move(*plan);
            return true;
        }
    }
    return false;
}

std::optional<Plan> GoalSeeker::seek(std::size_t index)
{
    const std::vector<bool>& skipped = context().skipped;
    if (index < agent().goals.size()) {
        const Goal& goal = agent().goals[index];
        if (goal.type != Goal::Type::Reach || coverage().counts().reachedAt[index]) {
            return std::nullopt;
        }
        m_aim = message("Heading for %1, along a way found in the model", goal.expression.front().source);
        return seekGoal(agent(), goal.expression, skipped);
    }
    const CommandId command = index - agent().goals.size();
    if (command == agent().commands.size()) {
        m_aim = message("Heading for a state in which the model says that an invariant or a commitment fails");
        return seekViolation(agent(), skipped);
    }
    constexpr int mostFailedSearches = 3;
    if (coverage().counts().commands[command] > 0 || skipped[command] || m_failedSearches >= mostFailedSearches
        || std::ranges::binary_search(context().survey.feasibility.deadCommands, command)) {
        return std::nullopt;
    }
    m_aim = message("Climbing toward the condition of %1, which has not run", agent().commands[command].name);
    std::optional<Plan> plan = seekCommand(agent(), command, skipped);
    m_failedSearches += plan ? 0 : 1;
    return plan;
}

void GoalSeeker::beginEpisode()
{
    m_taken = 0;
    context().values.follow(m_plan.resetDraws);
}

/// The end of the plan is a rare state, so it goes on from there for a few steps.
std::optional<CommandId> GoalSeeker::pick(std::span<const CommandId> enabled)
{
    const std::size_t index = m_taken++;
    if (index >= m_plan.steps.size()) {
        const std::size_t extraSteps = std::min(m_plan.steps.size(), 2 * agent().commands.size());
        return index < m_plan.steps.size() + extraSteps ? std::optional(enabled[random().below(enabled.size())])
                                                        : std::nullopt;
    }
    const PlannedStep& step = m_plan.steps[index];
    context().values.follow(step.draws);
    return std::ranges::binary_search(enabled, step.command) ? std::optional(step.command) : std::nullopt;
}

} // namespace covey
