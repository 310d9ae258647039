#include "core/features/plan/plan_agent.h"

#include "core/features/plan/search/agent_search.h"
#include "core/model/agent/read_agent.h"
#include "core/model/agent/target_flow.h"
#include "core/model/language/syntax.h"
#include "core/model/step/stepper.h"
#include "core/model/value/value_text.h"

#include <algorithm>

namespace covey {
namespace {

/// The parts that && joins. Each is a measure of progress, and can be named if it is out of reach.
void addConjuncts(const Expr& expr, const std::string& source, std::vector<std::string>& parts)
{
    const bool isInfix = expr.type == Expr::Type::Operator && expr.operands.size() > 1;
    if (isInfix && expr.name == "&&") {
        std::ranges::for_each(expr.operands, [&](const Expr& operand) { addConjuncts(operand, source, parts); });
        return;
    }
    // The whole's span takes in any brackets around it.
    const std::size_t start = (isInfix ? expr.operands.front() : expr).span.offset;
    parts.push_back(source.substr(start, (isInfix ? expr.operands.back() : expr).span.end() - start));
}

Result<Code> compileGoal(const Agent& agent, const std::string& reach)
{
    const Result<Line> whole = compileQuery(agent, reach);
    if (!whole) {
        return fail(message("in the goal: %1", whole.error().message), whole.error().span);
    }
    std::vector<std::string> parts;
    addConjuncts(parseExpression(reach).value(), reach, parts);
    Code goal;
    for (const std::string& part : parts) {
        Result<Line> line = compileQuery(agent, part);
        if (!line) {
            return Code{*whole};
        }
        goal.push_back(std::move(*line));
    }
    return goal;
}

void describeSteps(const Agent& agent, const std::vector<ModelState>& states, AgentPlan& plan)
{
    const auto shown = [&](const ModelState& state) {
        std::vector<std::string> values;
        values.reserve(state.variables.size() + 1);
        for (const Value& value : state.variables) {
            values.push_back(value.is(Kind::Unknown) ? message("(from the target)").text() : toDisplay(value));
        }
        if (!agent.modes.empty()) {
            values.push_back(agent.modes[state.mode].name);
        }
        return values;
    };
    std::vector<std::string> values = shown(states.front());
    for (std::size_t index = 0; index < values.size(); ++index) {
        plan.start.emplace_back(index < agent.state.size() ? agent.state[index].name : "mode", values[index]);
    }
    for (std::size_t step = 0; step < plan.trace.steps.size(); ++step) {
        PlanRow& row = plan.rows.emplace_back(PlanRow{plan.trace.steps[step].command});
        const std::vector<std::string> before = std::exchange(values, shown(states[step + 1]));
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (values[index] != before[index]) {
                row.changes.emplace_back(index, values[index]);
            }
        }
    }
}

} // namespace

Result<AgentPlan> planAgent(const Agent& agent, const std::string& reach, const planning::PlanOptions& options)
{
    std::vector<std::string> names;
    std::ranges::transform(agent.commands, std::back_inserter(names), &Command::name);
    const auto rules = planning::readControlRules(options.rules, names);
    Result<Code> goal = requirePureAdapt(agent).and_then([&] { return compileGoal(agent, reach); });
    if (!goal || !rules) {
        return fail(goal ? rules.error() : goal.error());
    }
    planning::Budget budget(options.limits);
    const planning::AgentAnswer answer = searchAgent(agent, *goal, *rules, options.optimal, budget);
    AgentPlan plan{{planning::Answer(answer)}, {}, std::move(*goal)};
    if (answer.solved()) {
        ExpandedPlan expanded = expandPlan(agent, answer.plan);
        plan.trace = std::move(expanded.trace);
        describeSteps(agent, expanded.states, plan);
    }
    return plan;
}

bool reachedGoal(const Agent& agent, const AgentPlan& plan, const Replayed& replayed)
{
    const std::size_t last = plan.trace.steps.size();
    Stepper stepper(agent, nullptr);
    return replayed.report.verdict == Verdict::Passed && !replayed.divergence && last < replayed.details.size()
        && stepper.restore(replayed.details[last].state)
        && std::ranges::all_of(
               plan.goal, [&](const Line& line) { return stepper.query(line) == Value::boolean(true); });
}

std::vector<std::string> suggestedGoals(const Agent& agent)
{
    std::vector<std::string> goals;
    const auto offer = [&](const std::string& goal) {
        if (std::ranges::find(goals, goal) == goals.end()) {
            goals.push_back(goal);
        }
    };
    const auto offerLines
        = [&](const Code& code) { std::ranges::for_each(code, [&](const Line& line) { offer(line.source); }); };
    for (const Goal& goal : agent.goals) {
        if (goal.type == Goal::Type::Reach) {
            offerLines(goal.expression);
        }
    }
    for (const Mode& mode : agent.modes) {
        offer("mode == " + toDisplay(Value::string(mode.name), SIZE_MAX));
    }
    for (const auto& [name, value] : agent.state) {
        if (value.is(Kind::Bool)) {
            offer((value.asBool() ? "!" : "") + name);
        }
    }
    std::ranges::for_each(agent.commands, [&](const Command& command) { offerLines(command.condition); });
    return goals;
}

} // namespace covey
