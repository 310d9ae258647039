#include "core/features/team/rules.h"

#include <algorithm>

namespace covey {
namespace {

Value situationValue(const team::Situation& situation)
{
    return Value::record({{"distance", Value::real(situation.distance)},
                          {"budget_left", Value::real(situation.budgetLeft)},
                          {"overlap", Value::real(situation.overlap)},
                          {"changed", Value::boolean(situation.touchesChange)},
                          {"work", Value::boolean(situation.isForWork)},
                          {"escalated", Value::boolean(situation.isEscalated)},
                          {"peer", Value::string(situation.peer)},
                          {"peer_record", Value::real(situation.record)},
                          {"peer_urgency", Value::real(situation.peerUrgency)}});
}

} // namespace

team::Rule ruleOf(const std::shared_ptr<const Agent>& agent, const Code& lines)
{
    if (lines.empty()) {
        return {};
    }
    return [agent, lines](const team::Situation& situation) -> Result<bool> {
        std::vector<Value> slots(std::max(agent->slots, agent->firstLocal() + 1));
        std::ranges::transform(agent->state, slots.begin(), &NamedValue::value);
        if (!agent->modes.empty()) {
            slots[agent->modeSlot()] = Value::string(agent->modes[0].name);
        }
        slots[agent->firstLocal()] = situationValue(situation);
        Frame frame{slots.data()};
        try {
            return std::ranges::all_of(lines, [&](const Line& line) { return line.test(frame); });
        } catch (const EvaluationError& error) {
            return fail(error.message);
        } catch (const RequestFailed& failed) {
            return fail(failed.fault.message);
        }
    };
}

} // namespace covey
