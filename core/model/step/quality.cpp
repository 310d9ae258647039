#include "core/model/step/quality.h"

namespace covey {

std::vector<const Goal*> qualityGoalsOf(const Agent& agent)
{
    std::vector<const Goal*> goals;
    for (const Goal& goal : agent.goals) {
        if (isQuality(goal)) {
            goals.push_back(&goal);
        }
    }
    return goals;
}

} // namespace covey
