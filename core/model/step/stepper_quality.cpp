// The quality functions: an agent's `maximize` and `minimize` goals.
#include "core/model/step/quality.h"
#include "core/model/step/stepper.h"
#include "core/model/value/value_text.h"

#include <cmath>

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

bool Stepper::measureQualities()
{
    const Goal* exceeded = nullptr;
    double excess = 0;
    auto record = m_qualities.begin();
    for (const Goal& goal : m_agent.goals) {
        if (!isQuality(goal)) {
            continue;
        }
        std::optional<double>& best = *record++;
        m_line = &goal.expression.front();
        const Value value = m_line->evaluate(m_frame);
        if (!value.isNumber() && !value.isNull()) {
            return failInLine(FailureKind::OutOfOrder,
                              message("expected a number or null, not %1", toDisplay(value, 40)).text(),
                              {0, m_line->source.size()});
        }
        const double number = value.isNull() ? NAN : value.toDouble();
        if (!std::isnan(number) && (!best || isFurther(goal, number, *best))) {
            best = number;
            observe(std::string(qualityPrefix) + std::to_string(record - m_qualities.begin() - 1), number);
        }
        if (exceeded == nullptr
            && (isBeyondLimit(goal, number) || (goal.failBeyond && !value.isNull() && std::isnan(number)))) {
            exceeded = &goal;
            excess = number;
        }
    }
    if (exceeded == nullptr) {
        return true;
    }
    const Line& line = exceeded->expression.front();
    if (std::isnan(excess)) {
        const Message why
            = message("%1 is NaN, which is within no limit; give null while there is nothing to measure", line.source);
        return failWith(FailureKind::Quality, why.text(), line.source, line.place);
    }
    const Message why = exceeded->type == Goal::Type::Maximize
        ? message("%1 is %2, above the limit of %3", line.source, excess, *exceeded->failBeyond)
        : message("%1 is %2, below the limit of %3", line.source, excess, *exceeded->failBeyond);
    return failWith(FailureKind::Quality, why.text(), line.source, line.place);
}

} // namespace covey
