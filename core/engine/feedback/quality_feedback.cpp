#include "core/engine/feedback/quality_feedback.h"

#include "core/model/step/quality.h"

#include <cmath>

namespace covey {

std::vector<QualityFeedback> QualityFeedback::allOf(const Agent& agent, const Stepper& stepper)
{
    std::vector<QualityFeedback> all;
    for (const Goal* goal : qualityGoalsOf(agent)) {
        all.emplace_back(*goal, all.size(), stepper);
    }
    return all;
}

double QualityFeedback::cost() const
{
    return costOf(m_goal, m_stepper.qualities()[m_index].value_or(NAN));
}

std::optional<Find> QualityFeedback::takeFind(std::uint64_t /*episodeSteps*/)
{
    return std::isnan(cost()) ? std::nullopt : std::optional(Find{cost()});
}

Message QualityFeedback::aim(double bestCost) const
{
    const std::string& source = m_goal.expression.front().source;
    if (!std::isfinite(bestCost)) {
        return message("Looking for a value of %1", source);
    }
    return m_goal.type == Goal::Type::Maximize ? message("Driving %1 above %2", source, 0 - bestCost)
                                               : message("Driving %1 below %2", source, bestCost);
}

} // namespace covey
