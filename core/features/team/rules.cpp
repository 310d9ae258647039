#include "core/features/team/rules.h"

#include <algorithm>

namespace covey {
namespace {

Value contextValue(const team::HelpContext& context)
{
    return Value::record({{"distance", Value::real(context.distance)},
                          {"budget_left", Value::real(context.budgetLeft)},
                          {"overlap", Value::real(context.overlap)},
                          {"changed", Value::boolean(context.touchesChange)},
                          {"work", Value::boolean(context.isForWork)},
                          {"escalated", Value::boolean(context.isEscalated)},
                          {"peer", Value::string(context.peer)},
                          {"peer_record", Value::real(context.record)},
                          {"peer_urgency", Value::real(context.peerUrgency)}});
}

} // namespace

team::Rule ruleOf(const std::shared_ptr<const Agent>& agent, const Code& lines)
{
    if (lines.empty()) {
        return {};
    }
    return [agent, lines](const team::HelpContext& context) -> Result<bool> {
        std::vector<Value> slots(std::max(agent->slots, agent->firstLocal() + 1));
        std::ranges::transform(agent->state, slots.begin(), &NamedValue::value);
        if (!agent->modes.empty()) {
            slots[agent->modeSlot()] = Value::string(agent->modes[0].name);
        }
        slots[agent->firstLocal()] = contextValue(context);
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
