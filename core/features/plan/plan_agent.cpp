#include "core/features/plan/plan_agent.h"

#include "core/base/text.h"
#include "core/features/plan/search/agent_search.h"
#include "core/model/agent/read_agent.h"
#include "core/model/agent/target_flow.h"
#include "core/model/step/stepper.h"
#include "core/model/value/value_text.h"

#include <algorithm>

namespace covey {
namespace {

/// Splits at each && outside brackets and quotes, unless something there binds less tightly. Each part is then a
/// measure of progress, and can be named if it is out of reach.
void addConjuncts(std::string_view source, std::vector<std::string>& parts)
{
    source.remove_prefix(std::min(source.size(), source.find_first_not_of(" \t\n")));
    source = source.substr(0, source.find_last_not_of(" \t\n") + 1);
    std::vector<std::size_t> joints;
    std::size_t firstClose = 0;
    int depth = 0;
    char quote = 0;
    for (std::size_t at = 0; at < source.size(); ++at) {
        const char c = source[at];
        if (quote != 0) {
            at += c == '\\' ? 1 : 0;
            quote = c == quote ? '\0' : quote;
        } else if (c == '"' || c == '\'') {
            quote = c;
        } else if (c == '(' || c == '[' || c == '{') {
            ++depth;
        } else if ((c == ')' || c == ']' || c == '}') && --depth == 0 && firstClose == 0) {
            firstClose = at;
        } else if (depth == 0 && (c == '|' || c == '?')) {
            parts.emplace_back(source);
            return;
        } else if (depth == 0 && c == '&') {
            joints.push_back(at++);
        }
    }
    if (joints.empty()) {
        const bool isBracketed = source.starts_with('(') && firstClose + 1 == source.size();
        return isBracketed ? addConjuncts(source.substr(1, source.size() - 2), parts)
                           : void(parts.emplace_back(source));
    }
    joints.push_back(source.size());
    for (std::size_t start = 0; const std::size_t joint : joints) {
        addConjuncts(source.substr(start, joint - start), parts);
        start = joint + 2;
    }
}

Result<Code> compileGoal(const Agent& agent, const std::string& reach)
{
    const Result<Line> whole = compileQuery(agent, reach);
    if (!whole) {
        return fail(message("in the goal: %1", whole.error().message), whole.error().span);
    }
    std::vector<std::string> parts;
    addConjuncts(reach, parts);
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
