#include "core/features/plan/search/shorten.h"

#include <algorithm>

namespace covey::planning {
namespace {

/// Trying each step takes time that grows with the square of the plan's length.
constexpr std::uint64_t mostDroppingWork = 100'000'000;

/// The steps that alone make some goal true, without which there is no plan.
std::vector<bool> soleAchievers(const Strips& task, const Steps& plan)
{
    std::vector<std::uint32_t> sources(task.factCount, 2);
    for (const FactId fact : task.goal) {
        sources[fact] = 0;
    }
    for (const FactId fact : task.initial) {
        sources[fact] = 2;
    }
    for (const OperatorId op : plan) {
        for (const FactId fact : task.adds[op]) {
            ++sources[fact];
        }
    }
    std::vector<bool> sole;
    for (const OperatorId op : plan) {
        sole.push_back(std::ranges::any_of(task.adds[op], [&](FactId fact) { return sources[fact] == 1; }));
    }
    return sole;
}

/// The states around a plan, and the steps that lead on from the first of them.
struct Neighbourhood {
    StateStore states;
    Lists targets;
    Lists operators;
};

Steps shortestWay(const Strips& task, const Neighbourhood& near)
{
    struct Arrival {
        StateIndex from = none;
        OperatorId via = none;
    };
    std::vector<Arrival> cameBy(near.states.size());
    cameBy[0].from = 0;
    std::vector<StateIndex> queue{0};
    std::size_t next = 0;
    for (; !hasAll(near.states[queue[next]], task.goal); ++next) {
        const StateIndex from = queue[next];
        for (std::size_t edge = 0; from < near.targets.size() && edge < near.targets[from].size(); ++edge) {
            if (const StateIndex to = near.targets[from][edge]; cameBy[to].from == none) {
                cameBy[to] = {from, near.operators[from][edge]};
                queue.push_back(to);
            }
        }
    }
    return stepsTo(queue[next], cameBy);
}

} // namespace

void dropNeedlessSteps(const Strips& task, Steps& plan, Budget& budget)
{
    const std::uint64_t start = budget.work();
    Bits trial;
    Steps kept;
    for (std::size_t length = 0; std::exchange(length, plan.size()) != plan.size();) {
        Bits state = initialState(task);
        std::vector<bool> sole = soleAchievers(task, plan);
        for (std::size_t index = 0; index < plan.size() && budget.work() - start < mostDroppingWork;) {
            trial = state;
            kept.clear();
            bool possible = !sole[index];
            std::size_t later = index + 1;
            for (; possible && later < plan.size(); ++later) {
                if (hasAll(trial.data(), task.needs[plan[later]])) {
                    applyOperator(task, plan[later], trial.data());
                    kept.push_back(plan[later]);
                } else {
                    possible = !sole[later];
                }
            }
            budget.spend(state.size() + 2 * (later - index) + 6 * kept.size());
            if (possible && hasAll(trial.data(), task.goal)) {
                plan.resize(index);
                plan.insert(plan.end(), kept.begin(), kept.end());
                sole = soleAchievers(task, plan);
            } else {
                applyOperator(task, plan[index++], state.data());
            }
        }
    }
}

void takeShortCuts(const Strips& task, Steps& plan, Budget& budget, std::uint64_t work)
{
    const std::uint64_t start = budget.work();
    const Successors successors(task);
    Neighbourhood near{StateStore(task.factCount, budget)};
    Bits state = initialState(task);
    near.states.insert(state.data());
    for (const OperatorId op : plan) {
        applyOperator(task, op, state.data());
        near.states.insert(state.data());
    }
    const std::size_t onPlan = near.states.size();
    Steps found;
    std::vector<StateIndex> targets;
    for (StateIndex from = 0; from < near.states.size() && budget.work() - start < work; ++from) {
        budget.spend(successors.find(near.states[from], found));
        targets.clear();
        for (const OperatorId op : found) {
            near.states.copy(from, state);
            applyOperator(task, op, state.data());
            targets.push_back(near.states.insert(state.data()).first);
        }
        near.targets.add(targets);
        near.operators.add(found);
    }
    if (near.targets.size() >= onPlan) {
        plan = shortestWay(task, near);
    }
}

} // namespace covey::planning
