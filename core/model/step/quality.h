#pragma once

#include "core/model/agent/agent.h"

#include <cmath>

namespace covey {

/// When a quality sets a record for its episode, the journal has it as an Observed event named by this and the
/// goal's index in qualityGoalsOf(). Histories hold these.
inline constexpr std::string_view qualityPrefix = "covey:quality:";

inline bool isQuality(const Goal& goal)
{
    return goal.type == Goal::Type::Maximize || goal.type == Goal::Type::Minimize;
}

/// In the agent's order.
inline std::vector<const Goal*> qualityGoalsOf(const Agent& agent)
{
    std::vector<const Goal*> goals;
    for (const Goal& goal : agent.goals) {
        if (isQuality(goal)) {
            goals.push_back(&goal);
        }
    }
    return goals;
}

/// Whether `value` is further than `other` in the direction in which the goal drives it.
inline bool isFurther(const Goal& goal, double value, double other)
{
    return goal.type == Goal::Type::Maximize ? value > other : value < other;
}

/// Less is further.
inline double costOf(const Goal& goal, double value)
{
    return goal.type == Goal::Type::Maximize ? -value : value;
}

inline bool isBeyondLimit(const Goal& goal, double value)
{
    return goal.failBeyond && isFurther(goal, value, *goal.failBeyond);
}

/// Whether the value is a failure. NaN is within no limit.
inline bool breaksLimit(const Goal& goal, double value)
{
    return isBeyondLimit(goal, value) || (goal.failBeyond && std::isnan(value));
}

} // namespace covey
