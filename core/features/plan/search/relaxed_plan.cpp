#include "core/features/plan/search/relaxed_plan.h"

#include <algorithm>

namespace covey::planning {
namespace {

/// Additive costs can grow exponentially; beyond this they count as equal.
constexpr std::uint32_t highestCost = 1 << 14;

} // namespace

RelaxedPlanner::RelaxedPlanner(const Strips& task, Budget& budget)
    : m_task(task)
    , m_budget(budget)
    , m_users(task.needs.inverted(task.factCount))
    , m_achievers(task.adds.inverted(task.factCount))
    , m_isGoal(task.factCount)
    , m_supporters(task.factCount)
    , m_buckets(2)
    , m_usedIn(task.operatorCount())
{
    for (OperatorId op = 0; op < task.operatorCount(); ++op) {
        m_untouched.push_back({static_cast<std::uint32_t>(task.needs[op].size()), 1});
        if (task.needs[op].empty()) {
            m_unconditional.push_back(op);
        }
    }
    for (const FactId fact : task.goal) {
        m_isGoal[fact] = true;
    }
}

inline void RelaxedPlanner::offer(OperatorId op, std::uint32_t cost)
{
    for (const FactId fact : m_task.adds[op]) {
        if (cost < m_costs[fact]) {
            m_costs[fact] = cost;
            m_supporters[fact] = op;
            if (cost > m_highest) {
                m_highest = cost;
                m_buckets.resize(std::max<std::size_t>(m_buckets.size(), cost + 1));
            }
            m_buckets[cost].push_back(fact);
        }
    }
}

bool RelaxedPlanner::planFrom(const Word* state)
{
    m_budget.spend(m_task.size());
    m_pending = m_untouched;
    m_costs.assign(m_task.factCount, none);
    for (std::uint32_t cost = 0; cost <= m_highest; ++cost) {
        m_buckets[cost].clear();
    }
    m_highest = 0;
    forEachBit(state, wordsFor(m_task.factCount), [&](FactId fact) {
        m_costs[fact] = 0;
        m_buckets[0].push_back(fact);
    });
    for (const OperatorId op : m_unconditional) {
        offer(op, 1);
    }
    std::size_t goalsLeft = m_task.goal.size();
    for (std::uint32_t cost = 0; cost <= m_highest && goalsLeft > 0; ++cost) {
        for (std::size_t index = 0; index < m_buckets[cost].size() && goalsLeft > 0; ++index) {
            const FactId fact = m_buckets[cost][index];
            if (m_costs[fact] != cost) {
                continue;
            }
            goalsLeft -= m_isGoal[fact] ? 1 : 0;
            for (const OperatorId op : m_users[fact]) {
                Pending& pending = m_pending[op];
                pending.cost += cost;
                if (--pending.missing == 0) {
                    offer(op, std::min(pending.cost, highestCost));
                }
            }
        }
    }
    if (goalsLeft > 0) {
        return false;
    }
    collectSteps();
    return true;
}

void RelaxedPlanner::collectSteps()
{
    ++m_round;
    m_steps.clear();
    m_open = m_task.goal;
    while (!m_open.empty()) {
        const FactId fact = m_open.back();
        m_open.pop_back();
        if (const OperatorId op = m_supporters[fact]; m_costs[fact] > 0 && !uses(op)) {
            m_usedIn[op] = m_round;
            m_steps.push_back(op);
            m_open.insert(m_open.end(), m_task.needs[op].begin(), m_task.needs[op].end());
        }
    }
    std::ranges::sort(m_steps, {}, [&](OperatorId op) { return std::uint64_t{m_pending[op].cost} << 32 | op; });
}

bool RelaxedPlanner::isWanted(OperatorId op, const Word* state) const
{
    return std::ranges::any_of(m_task.adds[op],
                               [&](FactId fact) { return m_demand[fact] > 0 && !hasBit(state, fact); });
}

std::uint32_t RelaxedPlanner::harm(OperatorId op, const Word* state) const
{
    std::uint32_t others = 0;
    for (const FactId fact : m_task.deletes[op]) {
        if (hasBit(state, fact) && m_demand[fact] > 0) {
            others += m_demand[fact] - (std::ranges::binary_search(m_task.needs[op], fact) ? 1 : 0);
        }
    }
    return others;
}

OperatorId RelaxedPlanner::substitute(OperatorId op, const Word* state)
{
    for (const FactId fact : m_task.adds[op]) {
        if (m_demand[fact] == 0 || hasBit(state, fact)) {
            continue;
        }
        m_budget.spend(2 * m_achievers[fact].size());
        for (const OperatorId other : m_achievers[fact]) {
            const auto undoesGoal = [&](FactId lost) { return m_isGoal[lost] && hasBit(state, lost); };
            if (hasAll(state, m_task.needs[other]) && std::ranges::none_of(m_task.deletes[other], undoesGoal)) {
                return other;
            }
        }
    }
    return none;
}

void RelaxedPlanner::follow(Word* state, Steps& taken)
{
    m_demand.assign(m_isGoal.begin(), m_isGoal.end());
    Steps left = m_steps;
    for (const OperatorId op : left) {
        for (const FactId fact : m_task.needs[op]) {
            ++m_demand[fact];
        }
    }
    const auto take = [&](OperatorId& planned, OperatorId actual) {
        applyOperator(m_task, actual, state);
        taken.push_back(actual);
        for (const FactId fact : m_task.needs[std::exchange(planned, none)]) {
            --m_demand[fact];
        }
    };
    // Steps that spoil nothing go first: load the truck, then drive off.
    for (std::size_t before = 0; before != left.size();) {
        before = left.size();
        m_budget.spend(8 * left.size());
        const std::size_t takenBefore = taken.size();
        OperatorId* harmful = nullptr;
        for (OperatorId& op : left) {
            if (hasAll(state, m_task.needs[op]) && isWanted(op, state)) {
                if (harm(op, state) == 0) {
                    take(op, op);
                } else if (harmful == nullptr) {
                    harmful = &op;
                }
            }
        }
        if (taken.size() == takenBefore && harmful != nullptr) {
            take(*harmful, *harmful);
        }
        for (auto op = left.begin(); taken.size() == takenBefore && op != left.end(); ++op) {
            if (const OperatorId other = substitute(*op, state); other != none) {
                take(*op, other);
            }
        }
        std::erase(left, none);
    }
}

} // namespace covey::planning
