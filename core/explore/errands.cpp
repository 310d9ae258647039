#include "core/explore/errands.h"

#include "core/space/seek.h"

#include <algorithm>

namespace covey {

bool Errands::prepare()
{
    const std::vector<Goal>& goals = agent().goals;
    while (m_nextGoal <= goals.size()) {
        const std::size_t index = m_nextGoal++;
        std::optional<Plan> plan;
        if (index == goals.size()) {
            plan = seekViolation(agent(), situation().skipped);
        } else if (goals[index].type == Goal::Type::Reach && !coverage().counts().reachedAt[index]) {
            plan = seekGoal(agent(), goals[index].expression, situation().skipped);
        }
        if (plan) {
            m_plan = std::move(*plan);
            return true;
        }
    }
    return false;
}

void Errands::beginEpisode()
{
    m_taken = 0;
    situation().values.follow(m_plan.resetDraws);
}

std::optional<CommandId> Errands::pick(std::span<const CommandId> enabled)
{
    if (m_taken == m_plan.steps.size() || !std::ranges::binary_search(enabled, m_plan.steps[m_taken].command)) {
        return std::nullopt;
    }
    const PlannedStep& step = m_plan.steps[m_taken++];
    situation().values.follow(step.draws);
    return step.command;
}

Message Errands::aim() const
{
    if (m_nextGoal > agent().goals.size()) {
        return message("Heading for a state in which the model says that an invariant or a commitment fails");
    }
    return message("Heading for %1, along a way of %2 steps found in the model",
                   agent().goals[m_nextGoal - 1].expression.front().source, m_plan.steps.size());
}

} // namespace covey
