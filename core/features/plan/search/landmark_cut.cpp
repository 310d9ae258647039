#include "core/features/plan/search/landmark_cut.h"

#include <algorithm>

namespace covey::planning {

LandmarkCut::LandmarkCut(const Strips& task, Budget& budget)
    : m_budget(budget)
    , m_adds(task.adds)
    , m_always(task.factCount)
    , m_goal(task.factCount + 1)
{
    const auto add = [&](std::span<const FactId> needs, std::uint32_t cost) {
        m_needs.add(needs.empty() ? std::span<const FactId>(&m_always, 1) : needs);
        m_untouched.push_back({cost, static_cast<std::uint32_t>(std::max<std::size_t>(needs.size(), 1))});
    };
    for (OperatorId op = 0; op < task.operatorCount(); ++op) {
        add(task.needs[op], task.costs[op]);
    }
    add(task.goal, 0);
    m_adds.add({&m_goal, 1});
    m_users = m_needs.inverted(m_goal + 1);
    m_achievers = m_adds.inverted(m_goal + 1);
}

void LandmarkCut::offer(OperatorId op)
{
    const Cost cost = m_costs[m_actions[op].supporter] + m_actions[op].cost;
    for (const FactId fact : m_adds[op]) {
        if (cost < m_costs[fact]) {
            m_costs[fact] = cost;
            m_queue.emplace(cost, fact);
        }
    }
}

template <typename Visit> void LandmarkCut::settle(const Visit& visit)
{
    while (!m_queue.empty()) {
        const auto [cost, fact] = m_queue.top();
        m_queue.pop();
        if (cost == m_costs[fact]) {
            for (const OperatorId op : m_users[fact]) {
                visit(op, fact);
            }
        }
    }
}

void LandmarkCut::markGoalZone()
{
    m_zones.assign(m_goal + 1, Zone::Unseen);
    m_zones[m_goal] = Zone::Goal;
    m_open = {m_goal};
    while (!m_open.empty()) {
        const FactId fact = m_open.back();
        m_open.pop_back();
        for (const OperatorId op : m_achievers[fact]) {
            const Action& action = m_actions[op];
            if (action.cost == 0 && action.supporter != none
                && std::exchange(m_zones[action.supporter], Zone::Goal) != Zone::Goal) {
                m_open.push_back(action.supporter);
            }
        }
    }
}

void LandmarkCut::findCut()
{
    m_cut.clear();
    m_open = m_start;
    for (const FactId fact : m_start) {
        m_zones[fact] = Zone::BeforeCut;
    }
    while (!m_open.empty()) {
        const FactId fact = m_open.back();
        m_open.pop_back();
        for (const OperatorId op : m_users[fact]) {
            if (m_actions[op].supporter != fact) {
                continue;
            }
            if (std::ranges::any_of(m_adds[op], [&](FactId added) { return m_zones[added] == Zone::Goal; })) {
                m_cut.push_back(op);
                continue;
            }
            for (const FactId added : m_adds[op]) {
                if (std::exchange(m_zones[added], Zone::BeforeCut) == Zone::Unseen) {
                    m_open.push_back(added);
                }
            }
        }
    }
}

Cost LandmarkCut::estimate(const Word* state)
{
    m_actions = m_untouched;
    m_costs.assign(m_goal + 1, unreachableCost);
    m_start = {m_always};
    forEachBit(state, wordsFor(m_always), [&](FactId fact) { m_start.push_back(fact); });
    for (const FactId fact : m_start) {
        m_costs[fact] = 0;
        m_queue.emplace(0, fact);
    }
    settle([&](OperatorId op, FactId fact) {
        if (--m_actions[op].missing == 0) {
            m_actions[op].supporter = fact;
            offer(op);
        }
    });
    const std::size_t workOfRound = m_needs.itemCount() + m_adds.itemCount() + m_goal;
    m_budget.spend(workOfRound);
    if (m_costs[m_goal] == unreachableCost) {
        return unreachableCost;
    }
    const auto resupport = [&](OperatorId op) {
        FactId& supporter = m_actions[op].supporter;
        for (const FactId needed : m_needs[op]) {
            supporter = m_costs[needed] > m_costs[supporter] ? needed : supporter;
        }
        offer(op);
    };
    Cost total = 0;
    while (m_costs[m_goal] > 0) {
        m_budget.spend(workOfRound);
        markGoalZone();
        findCut();
        std::uint32_t cheapest = none;
        for (const OperatorId op : m_cut) {
            cheapest = std::min(cheapest, m_actions[op].cost);
        }
        total += cheapest;
        for (const OperatorId op : m_cut) {
            m_actions[op].cost -= cheapest;
            resupport(op);
        }
        settle([&](OperatorId op, FactId fact) {
            if (m_actions[op].supporter == fact) {
                resupport(op);
            }
        });
    }
    return total;
}

} // namespace covey::planning
