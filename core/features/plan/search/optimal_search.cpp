// Two A* searches take turns. LM-cut guides one; the other is blind, and far quicker where that estimate is poor,
// as it is for counters. Neither tries more than one of several interchangeable operators.

#include "core/features/plan/search/landmark_cut.h"
#include "core/features/plan/search/open_list.h"
#include "core/features/plan/search/search.h"

#include <algorithm>
#include <deque>

namespace covey::planning {
namespace {

/// Two operators are symmetric when they differ only in facts that no other operator mentions. Swapping them, with
/// those facts, leaves the task as it is. So in a state where their own facts agree, only one need be tried.
class Symmetries {
public:
    explicit Symmetries(const Strips& task)
    {
        std::vector<OperatorId> owners(task.factCount, none);
        std::vector<bool> isShared(task.factCount);
        const auto forEachMention = [&](OperatorId op, const auto& visit) {
            std::uint32_t role = 1;
            for (const Lists* lists : {&task.needs, &task.adds, &task.deletes}) {
                std::ranges::for_each((*lists)[op], [&](FactId fact) { visit(fact, role); });
                role *= 2;
            }
        };
        for (OperatorId op = 0; op < task.operatorCount(); ++op) {
            forEachMention(op, [&](FactId fact, std::uint32_t) {
                isShared[fact] = isShared[fact] || (owners[fact] != none && owners[fact] != op);
                owners[fact] = op;
            });
        }
        std::vector<std::uint32_t> roles(task.factCount);
        for (const FactId fact : task.goal) {
            roles[fact] = 8;
        }
        std::map<std::vector<std::uint32_t>, std::uint32_t> families;
        for (OperatorId op = 0; op < task.operatorCount(); ++op) {
            std::vector<std::uint32_t> shape{task.costs[op]};
            Facts own;
            forEachMention(op, [&](FactId fact, std::uint32_t role) {
                if (isShared[fact]) {
                    shape.insert(shape.end(), {role, fact});
                } else if ((std::exchange(roles[fact], roles[fact] | role) & 7) == 0) {
                    own.push_back(fact);
                }
            });
            for (const FactId fact : own) {
                shape.insert(shape.end(), {0, roles[fact]});
            }
            m_families.push_back(own.empty() ? none : families.emplace(shape, families.size()).first->second);
            m_own.add(own);
        }
        m_kept.resize(families.size());
    }

    void prune(const Word* state, Steps& operators)
    {
        if (m_kept.empty()) {
            return;
        }
        std::erase_if(operators, [&](OperatorId op) {
            if (m_families[op] == none) {
                return false;
            }
            const auto holds = [&](FactId fact) { return hasBit(state, fact); };
            Steps& kept = m_kept[m_families[op]];
            if (std::ranges::any_of(kept, [&](OperatorId other) {
                    return std::ranges::equal(m_own[op], m_own[other], {}, holds, holds);
                })) {
                return true;
            }
            kept.push_back(op);
            return false;
        });
        for (const OperatorId op : operators) {
            if (m_families[op] != none) {
                m_kept[m_families[op]].clear();
            }
        }
    }

private:
    std::vector<std::uint32_t> m_families;
    Lists m_own;
    std::vector<Steps> m_kept;
};

class AStar final : public Search {
public:
    AStar(const Strips& task, Budget& budget, const Successors& successors, Symmetries& symmetries, LandmarkCut* guide)
        : Search(task, budget)
        , m_successors(successors)
        , m_symmetries(symmetries)
        , m_guide(guide)
        , m_states(task.factCount, budget)
        , m_state(initialState(task))
    {
        arrive({});
    }

    Progress advance() override
    {
        if (m_open.empty()) {
            return Progress::Exhausted;
        }
        const auto [estimates, taken] = m_open.pop();
        const Cost cost = estimates.first - estimates.second;
        m_current = taken;
        if (cost != m_visits[m_current].cost) {
            return Progress::Going;
        }
        const Word* state = m_states[m_current];
        if (hasAll(state, m_task.goal)) {
            return Progress::Found;
        }
        m_budget.spend(m_successors.find(state, m_found));
        m_symmetries.prune(state, m_found);
        for (const OperatorId op : m_found) {
            m_states.copy(m_current, m_state);
            applyOperator(m_task, op, m_state.data());
            arrive({m_current, op, cost + m_task.costs[op]});
        }
        return Progress::Going;
    }

    Steps plan() const override { return stepsTo(m_current, m_visits); }

    std::size_t bytes() const { return m_states.size() * (sizeof(Visit) + 24 + m_state.size() * sizeof(Word)); }

private:
    struct Visit {
        StateIndex from = none;
        OperatorId via = none;
        Cost cost = 0;
        Cost estimate = 0;
    };

    void arrive(Visit visit)
    {
        const auto [state, isNew] = m_states.insert(m_state.data());
        if (isNew) {
            visit.estimate = m_guide != nullptr ? m_guide->estimate(m_state.data()) : 0;
            m_visits.push_back(visit);
        } else if (visit.cost < m_visits[state].cost) {
            visit.estimate = m_visits[state].estimate;
            m_visits[state] = visit;
        } else {
            return;
        }
        if (visit.estimate != unreachableCost) {
            m_open.push({visit.cost + visit.estimate, visit.estimate}, state);
        }
    }

    const Successors& m_successors;
    Symmetries& m_symmetries;
    LandmarkCut* m_guide;
    StateStore m_states;
    std::deque<Visit> m_visits;
    /// By the estimate of the whole cost, then of what is left.
    OpenList<std::pair<Cost, Cost>, StateIndex> m_open;
    StateIndex m_current = 0;
    Bits m_state;
    Steps m_found;
};

class OptimalSearch final : public Search {
public:
    OptimalSearch(const Strips& task, Budget& budget, bool guided)
        : Search(task, budget)
        , m_successors(task)
        , m_symmetries(task)
        , m_isGuided(guided)
        , m_blind(std::in_place, task, budget, m_successors, m_symmetries, nullptr)
    {
    }

    Progress advance() override
    {
        if (m_blind && m_blind->bytes() > mostBlindBytes) {
            m_blind.reset();
        }
        const std::uint64_t start = m_budget.work();
        const bool blindTurn = m_blind && (!m_isGuided || m_blindLead < blindHeadStart);
        if (!blindTurn && !m_guided) {
            m_guided.emplace(m_task, m_budget, m_successors, m_symmetries, &m_cut.emplace(m_task, m_budget));
        }
        m_last = blindTurn ? &*m_blind : &*m_guided;
        const Progress progress = m_last->advance();
        const auto spent = static_cast<std::int64_t>(m_budget.work() - start);
        m_blindLead += blindTurn ? spent : -spent;
        return progress;
    }

    Steps plan() const override { return m_last->plan(); }

private:
    static constexpr std::size_t mostBlindBytes = std::size_t{160} << 20;
    static constexpr std::int64_t blindHeadStart = 200'000;

    Successors m_successors;
    Symmetries m_symmetries;
    bool m_isGuided;
    std::optional<LandmarkCut> m_cut;
    std::optional<AStar> m_blind;
    std::optional<AStar> m_guided;
    AStar* m_last = nullptr;
    std::int64_t m_blindLead = 0;
};

} // namespace

std::unique_ptr<Search> optimalSearch(const Strips& task, Budget& budget, bool guided)
{
    return std::make_unique<OptimalSearch>(task, budget, guided);
}

} // namespace covey::planning
