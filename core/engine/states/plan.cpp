#include "core/engine/states/plan.h"

#include "core/engine/states/pure_model.h"
#include "core/model/step/step_frame.h"
#include "core/model/step/trace_chooser.h"

#include <algorithm>
#include <utility>

namespace covey {
namespace {

class PlanFollower final : private Chooser, private LineInterceptor {
public:
    explicit PlanFollower(const Agent& agent)
        : m_agent(agent)
        , m_frame(agent, m_host)
    {
        m_frame.setInterceptor(this);
    }

    ExpandedPlan follow(const Plan& plan) &&
    {
        m_planned = plan.resetDraws;
        m_frame.beginEpisode();
        m_frame.reset();
        m_expanded.trace.reset = arrive();
        for (const PlannedStep& step : plan.steps) {
            const Command& command = m_agent.commands[step.command];
            m_planned = step.draws;
            m_frame.step(command);
            m_expanded.trace.steps.push_back({command.name, arrive()});
        }
        return std::move(m_expanded);
    }

private:
    /// Gives the draws of the reset or the step. Those of the checks that follow it are among them.
    std::vector<Choice> arrive()
    {
        m_frame.checkMode();
        m_frame.checkInvariants(m_agent.invariants);
        m_expanded.states.push_back(m_frame.save());
        return std::exchange(m_choices, {});
    }

    /// A line may need the target, or be in error. Either way the run on the target has the last word.
    Value evaluate(const Line& line, Frame& frame) override
    {
        bool isKnown = false;
        try {
            isKnown = (line.assigns || line.uses.draws) && unlessInError([&] { return line.evaluate(frame); });
        } catch (const UnknownNeeded&) {
            isKnown = false;
        }
        if (line.assigns && !isKnown) {
            frame.slots[*line.assigns] = m_host.sut();
        }
        return Value::boolean(true);
    }

    Value choose(const Draw& draw) override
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

    const Agent& m_agent;
    TargetlessHost m_host{Value::unknown(0), *this};
    StepFrame m_frame;
    std::vector<PlannedDraw> m_planned;
    std::vector<Choice> m_choices;
    ExpandedPlan m_expanded;
};

} // namespace

ExpandedPlan expandPlan(const Agent& agent, const Plan& plan)
{
    return PlanFollower(agent).follow(plan);
}

} // namespace covey
