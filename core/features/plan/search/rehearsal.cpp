#include "core/features/plan/search/rehearsal.h"

#include "core/model/step/trace_chooser.h"

#include <algorithm>

namespace covey::planning {
namespace {

std::vector<Value> slotsFor(const Agent& agent, const ModelState& state, Slot count)
{
    std::vector<Value> slots = state.variables;
    slots.resize(std::max<std::size_t>({agent.slots, count, agent.firstLocal()}));
    slots[agent.modeSlot()] = agent.modes.empty() ? Value() : Value::string(agent.modes[state.mode].name);
    return slots;
}

/// Absent if the line needs the target, or is in error. Either way the run on the target has the last word.
std::optional<bool> tryLine(const Line& line, Frame& frame)
{
    try {
        return line.test(frame);
    } catch (const UnknownNeeded&) {
        return std::nullopt;
    } catch (const EvaluationError&) {
        return std::nullopt;
    } catch (const RequestFailed&) {
        return std::nullopt;
    }
}

/// Stands in for the target and for chance during one step.
class StandIn final : private Host {
public:
    explicit StandIn(std::vector<PlannedDraw> planned)
        : m_planned(std::move(planned))
    {
    }

    std::vector<Choice> run(const Agent& agent, std::initializer_list<const Code*> codes, ModelState& state)
    {
        std::vector<Value> slots = slotsFor(agent, state, 0);
        Frame frame{slots.data(), this};
        for (const Code* code : codes) {
            for (const Line& line : *code) {
                if ((line.assigns || line.uses.draws) && !tryLine(line, frame) && line.assigns) {
                    slots[*line.assigns] = m_unknown;
                }
            }
        }
        std::copy_n(slots.begin(), state.variables.size(), state.variables.begin());
        return std::move(m_choices);
    }

private:
    const Value& sut() override { return m_unknown; }
    Reply perform(const Request& /*request*/) override { return m_unknown; }
    void observe(std::string_view /*name*/, double /*number*/) override {}

    Value draw(const Draw& draw) override
    {
        Value answer = simplestAnswer(draw);
        if (const auto planned = std::ranges::find(m_planned, draw.site, &PlannedDraw::site);
            planned != m_planned.end()) {
            const std::int64_t value = std::clamp(planned->value, draw.low, draw.high);
            answer = draw.kind == DrawKind::Bool ? Value::boolean(value != 0) : Value::integer(value);
            m_planned.erase(planned);
        }
        m_choices.push_back({draw.kind, answer});
        return answer;
    }

    Value m_unknown = Value::unknown(0);
    std::vector<PlannedDraw> m_planned;
    std::vector<Choice> m_choices;
};

} // namespace

Rehearsal rehearse(const Agent& agent, const Plan& plan)
{
    ModelState state;
    std::ranges::transform(agent.state, std::back_inserter(state.variables), &NamedValue::value);
    Rehearsal rehearsal;
    rehearsal.trace.reset = StandIn(plan.resetDraws).run(agent, {&agent.reset.code}, state);
    rehearsal.states.push_back(state);
    for (const PlannedStep& step : plan.steps) {
        const Command& command = agent.commands[step.command];
        rehearsal.trace.steps.push_back(
            {command.name,
             StandIn(step.draws)
                 .run(agent, {&command.arrange, &command.act, &command.assertions, &command.adapt}, state)});
        state.mode = command.to.value_or(state.mode);
        rehearsal.states.push_back(state);
    }
    return rehearsal;
}

bool holdsIn(const Agent& agent, const ModelState& state, const Line& line)
{
    std::vector<Value> slots = slotsFor(agent, state, line.slots);
    Frame frame{slots.data()};
    return tryLine(line, frame).value_or(false);
}

} // namespace covey::planning
