#include "core/features/plan/search/reachability.h"

#include "core/base/sort_unique.h"

#include <algorithm>

namespace covey::planning {
namespace {

constexpr std::size_t mostFactsToPair = 8192;

/// Row p holds the facts that may be true together with p.
BitRows compatiblePairs(const Strips& task, Budget& budget)
{
    Bits reached = initialState(task);
    const std::size_t words = reached.size();
    BitRows rows(words);
    Bits after(words);
    for (FactId fact = 0; fact < task.factCount; ++fact) {
        rows.append(hasBit(reached.data(), fact) ? reached.data() : after.data());
    }
    Bits fresh(words);
    const auto join = [&](FactId fact) {
        Word any = 0;
        for (std::size_t word = 0; word < words; ++word) {
            any |= fresh[word] = after[word] & ~rows[fact][word];
            rows[fact][word] |= after[word];
        }
        forEachBit(fresh.data(), words, [&](FactId other) { setBit(rows[other], fact); });
        setBit(reached.data(), fact);
        return any != 0;
    };
    for (bool grew = true; std::exchange(grew, false);) {
        for (OperatorId op = 0; op < task.operatorCount(); ++op) {
            budget.spend(words * (1 + task.needs[op].size() + task.adds[op].size()));
            after = reached;
            for (const FactId fact : task.needs[op]) {
                std::transform(after.begin(), after.end(), rows[fact], after.begin(), std::bit_and());
            }
            if (hasAll(after.data(), task.needs[op])) {
                applyOperator(task, op, after.data());
                for (const FactId fact : task.adds[op]) {
                    grew = join(fact) || grew;
                }
            }
        }
    }
    return rows;
}

} // namespace

RelaxedReach relaxedReach(const Strips& task)
{
    RelaxedReach reach{std::vector<bool>(task.factCount), std::vector<bool>(task.operatorCount())};
    Facts waiting;
    const auto arrive = [&](std::span<const FactId> facts) {
        for (const FactId fact : facts) {
            if (!reach.facts[fact]) {
                reach.facts[fact] = true;
                waiting.push_back(fact);
            }
        }
    };
    arrive(task.initial);
    std::vector<std::uint32_t> missing(task.operatorCount());
    for (OperatorId op = 0; op < task.operatorCount(); ++op) {
        if ((missing[op] = task.needs[op].size()) == 0) {
            reach.operators[op] = true;
            arrive(task.adds[op]);
        }
    }
    const Lists users = task.needs.inverted(task.factCount);
    while (!waiting.empty()) {
        const FactId fact = waiting.back();
        waiting.pop_back();
        for (const OperatorId op : users[fact]) {
            if (--missing[op] == 0) {
                reach.operators[op] = true;
                arrive(task.adds[op]);
            }
        }
    }
    return reach;
}

Steps Reduced::original(Steps plan) const
{
    std::ranges::transform(plan, plan.begin(), [this](OperatorId op) { return operators[op]; });
    return plan;
}

Reduced reduce(const Strips& task, const RelaxedReach& reach, std::span<const FactId> goal)
{
    const Bits initial = initialState(task);
    Bits alwaysTrue = initial;
    for (OperatorId op = 0; op < task.operatorCount(); ++op) {
        for (const FactId fact : reach.operators[op] ? task.deletes[op] : std::span<const FactId>()) {
            clearBit(alwaysTrue.data(), fact);
        }
    }
    std::vector<FactId> renumbered(task.factCount, none);
    Facts waiting;
    const auto want = [&](std::span<const FactId> facts) {
        for (const FactId fact : facts) {
            if (!hasBit(alwaysTrue.data(), fact) && std::exchange(renumbered[fact], 0) == none) {
                waiting.push_back(fact);
            }
        }
    };
    want(goal);
    const Lists achievers = task.adds.inverted(task.factCount);
    std::vector<bool> useful(task.operatorCount());
    while (!waiting.empty()) {
        const FactId fact = waiting.back();
        waiting.pop_back();
        for (const OperatorId op : achievers[fact]) {
            if (reach.operators[op] && !useful[op]) {
                useful[op] = true;
                want(task.needs[op]);
            }
        }
    }

    Reduced reduced;
    for (FactId fact = 0; fact < task.factCount; ++fact) {
        if (renumbered[fact] != none) {
            renumbered[fact] = reduced.task.factCount++;
            reduced.facts.push_back(fact);
        }
    }
    Facts kept;
    const auto keep = [&](std::span<const FactId> facts) -> const Facts& {
        kept.clear();
        for (const FactId fact : facts) {
            if (renumbered[fact] != none) {
                kept.push_back(renumbered[fact]);
            }
        }
        return kept;
    };
    for (OperatorId op = 0; op < task.operatorCount(); ++op) {
        if (useful[op]) {
            reduced.task.needs.add(keep(task.needs[op]));
            reduced.task.adds.add(keep(task.adds[op]));
            reduced.task.deletes.add(keep(task.deletes[op]));
            reduced.task.costs.push_back(task.costs[op]);
            reduced.operators.push_back(op);
        }
    }
    sortUnique(reduced.task.initial = keep(task.initial));
    sortUnique(reduced.task.goal = keep(goal));
    return reduced;
}

Facts exclusiveGoals(const Strips& task, Budget& budget)
{
    if (task.factCount > mostFactsToPair) {
        return {};
    }
    const BitRows compatible = compatiblePairs(task, budget);
    for (const FactId fact : task.goal) {
        if (!hasBit(compatible[fact], fact)) {
            return {fact};
        }
    }
    for (const FactId fact : task.goal) {
        for (const FactId other : task.goal) {
            if (!hasBit(compatible[fact], other)) {
                return {fact, other};
            }
        }
    }
    return {};
}

} // namespace covey::planning
