#include "core/features/plan/plan_report.h"

#include "core/base/text.h"

namespace covey {
namespace {

Value textList(const std::vector<std::string>& texts)
{
    Value list = Value::list();
    for (const std::string& text : texts) {
        list.editList().append(Value::string(toValidUtf8(text)));
    }
    return list;
}

} // namespace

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
    Value obstacles = Value::list();
    for (const planning::Obstacle& obstacle : report.obstacles) {
        obstacles.editList().append(Value::record(
            {{"goals", textList(obstacle.goals)}, {"why", Value::string(toValidUtf8(obstacle.why.text()))}}));
    }
    const double cost = report.cost.value_or(report.calls.size());
    const auto whole = static_cast<std::int64_t>(cost);
    return Value::record({{"solved", Value::boolean(report.solved())},
                          {"plan", textList(report.calls)},
                          {"search_seconds", Value::real(report.searchSeconds)},
                          {"outcome", Value::string(outcomes[static_cast<int>(report.outcome)])},
                          {"cost",
                           !report.solved()    ? Value()
                               : whole == cost ? Value::integer(whole)
                                               : Value::real(cost)},
                          {"unreachable", obstacles}});
}

} // namespace covey
