#include "core/features/plan/search/planner.h"

#include "core/features/plan/search/search.h"

#include <cassert>

namespace covey::planning {
namespace {

using Progress = Search::Progress;

/// After this many passes over the task without a plan, the goals are tested for mutual exclusion.
constexpr std::uint64_t passesBeforeExclusionTest = 2000;

std::unique_ptr<Search> searchFor(const Strips& task, const PlanOptions& options, Budget& budget)
{
    switch (options.planner) {
    case Planner::Random: return randomSearch(task, budget, options.seed);
    case Planner::GraphPlan: return graphPlanSearch(task, budget);
    case Planner::PartialOrder: return partialOrderSearch(task, budget);
    case Planner::Heuristic: break;
    }
    return options.optimal ? optimalSearch(task, budget) : portfolioSearch(task, budget);
}

/// A plan, or else the goals that cannot be reached at once.
std::pair<std::optional<Steps>, Facts> solve(const Strips& task, const PlanOptions& options, Budget& budget)
{
    const std::unique_ptr<Search> search = searchFor(task, options, budget);
    Progress progress = search->runFor(passesBeforeExclusionTest * (task.size() + 1000));
    if (progress != Progress::Found) {
        if (Facts exclusive = exclusiveGoals(task, budget); !exclusive.empty()) {
            return {std::nullopt, std::move(exclusive)};
        }
    }
    if (progress == Progress::Going) {
        progress = search->runFor(UINT64_MAX);
    }
    if (progress == Progress::Exhausted) {
        return {std::nullopt, task.goal};
    }
    return {search->plan(), {}};
}

void answerTask(const Task& task, const PlanOptions& options, Budget& budget, TaskAnswer& answer)
{
    const RelaxedReach reach = relaxedReach(task.strips);
    answer.obstacles = plainObstacles(task, reach);
    if (!answer.obstacles.empty()) {
        answer.outcome = Outcome::Unreachable;
        return;
    }
    const Reduced reduced = reduce(task.strips, reach, task.strips.goal);
    auto [plan, conflict] = solve(reduced.task, options, budget);
    if (!plan) {
        for (FactId& fact : conflict) {
            fact = reduced.facts[fact];
        }
        answer.outcome = Outcome::Unreachable;
        answer.obstacles = {conflictAmong(task, reach, std::move(conflict), budget)};
        return;
    }
    plan = reduced.original(std::move(*plan));
    assert(solves(task.strips, *plan));
    for (const OperatorId op : *plan) {
        if (!task.actionName(op).empty()) {
            answer.steps.push_back(op);
            answer.calls.push_back(task.operatorName(op));
            answer.cost += task.strips.costs[op];
        }
    }
    answer.cost /= task.costScale;
}

} // namespace

TaskAnswer findPlan(const Task& task, const PlanOptions& options, Budget& budget)
{
    const double start = budget.seconds();
    TaskAnswer answer;
    try {
        answerTask(task, options, budget, answer);
    } catch (const LimitReached& limit) {
        answer.outcome = limit.outcome;
    }
    answer.searchSeconds = budget.seconds() - start;
    return answer;
}

} // namespace covey::planning
