#include "core/features/plan/plan_report.h"

#include "core/model/value/json_values.h"

namespace covey {

std::string PlanReport::changesText(const PlanRow& row) const
{
    std::string text;
    for (const auto& [variable, value] : row.changes) {
        text.append(text.empty() ? "" : ", ").append(start[variable].first).append("=").append(value);
    }
    return text;
}

Message outcomeMessage(planning::Outcome outcome, const planning::Limits& limits)
{
    switch (outcome) {
    case planning::Outcome::Unreachable: return message("No plan exists");
    case planning::Outcome::TimeLimit: return message("No plan was found within the limit of %1 s", limits.seconds);
    case planning::Outcome::MemoryLimit:
        return message("No plan was found within the limit of %1 MB", limits.megabytes);
    case planning::Outcome::Stopped: return message("Stopped before a plan was found");
    default: return message("No plan was found");
    }
}

Value planJson(const PlanReport& report)
{
    constexpr std::string_view outcomes[]
        = {"solved", "unreachable", "undecided", "time_limit", "memory_limit", "stopped"};
    const Value obstacles = jsonList(report.obstacles, [](const planning::Obstacle& obstacle) {
        return Value::record({{"goals", jsonList(obstacle.goals, jsonText)}, {"why", jsonText(obstacle.why.text())}});
    });
    const double cost = report.cost.value_or(report.calls.size());
    const auto whole = static_cast<std::int64_t>(cost);
    const Value shownCost = whole == cost ? Value::integer(whole) : Value::real(cost);
    return Value::record({{"solved", Value::boolean(report.solved())},
                          {"plan", jsonList(report.calls, jsonText)},
                          {"search_seconds", Value::real(report.searchSeconds)},
                          {"outcome", Value::string(outcomes[static_cast<int>(report.outcome)])},
                          {"cost", report.solved() ? shownCost : Value()},
                          {"unreachable", obstacles}});
}

} // namespace covey
