// The planning graph only gains from level to level, so it is kept as the first level of each action, and the first
// level at which each pair of facts is no longer exclusive. An action is an operator, or a no-op that keeps a fact.

#include "core/features/plan/search/search.h"

#include <algorithm>
#include <deque>

namespace covey::planning {
namespace {

class GraphPlan final : public Search {
public:
    GraphPlan(const Strips& task, Budget& budget)
        : Search(task, budget)
    {
        budget.reserve(task.factCount * task.factCount * sizeof(std::uint32_t));
        m_together.assign(task.factCount * task.factCount, none);
        for (const FactId a : task.initial) {
            for (const FactId b : task.initial) {
                together(a, b) = 0;
            }
        }
        // Keeping a fact comes first, so that it is tried first.
        for (FactId fact = 0; fact < task.factCount; ++fact) {
            m_needs.add({&fact, 1});
            m_adds.add({&fact, 1});
            m_deletes.add({});
        }
        for (OperatorId op = 0; op < task.operatorCount(); ++op) {
            m_needs.add(task.needs[op]);
            m_adds.add(task.adds[op]);
            m_deletes.add(task.deletes[op]);
        }
        m_achievers = m_adds.inverted(task.factCount);
        m_firstLevel.assign(m_needs.size(), none);
        m_noGoods.emplace_back(task.factCount, budget);
    }

    Progress advance() override
    {
        if (allTogether(m_task.goal, m_task.goal, m_top)) {
            const std::size_t known = m_levelledAt == none ? 0 : m_noGoods[m_levelledAt].size();
            if (extract()) {
                return Progress::Found;
            }
            if (m_levelledAt != none && known == m_noGoods[m_levelledAt].size()) {
                return Progress::Exhausted;
            }
        } else if (m_levelledAt != none) {
            return Progress::Exhausted;
        }
        if (m_levelledAt == none && !addLevel()) {
            m_levelledAt = m_top;
        }
        ++m_top;
        m_noGoods.emplace_back(m_task.factCount, m_budget);
        return Progress::Going;
    }

    Steps plan() const override
    {
        Steps steps;
        for (auto round = m_rounds.rbegin(); round != m_rounds.rend(); ++round) {
            for (const std::uint32_t action : round->actions) {
                if (action >= m_task.factCount) {
                    steps.push_back(action - m_task.factCount);
                }
            }
        }
        return steps;
    }

private:
    /// The choice of actions that give some goals at one level.
    struct Round {
        Facts goals;
        Steps actions;
        /// For each action: the goal that it was chosen for, and its place among that goal's achievers.
        std::vector<std::pair<std::size_t, std::size_t>> choices;
        bool begun = false;
    };

    std::uint32_t& together(FactId a, FactId b) { return m_together[a * m_task.factCount + b]; }

    bool allTogether(std::span<const FactId> some, std::span<const FactId> others, std::uint32_t level)
    {
        return std::ranges::all_of(some, [&](FactId a) {
            return std::ranges::all_of(others, [&](FactId b) { return together(a, b) <= level; });
        });
    }

    bool exclusive(std::uint32_t a, std::uint32_t b, std::uint32_t level)
    {
        m_budget.spend(10);
        const auto spoils = [&](std::uint32_t one, std::uint32_t other) {
            return std::ranges::any_of(m_deletes[one], [&](FactId fact) {
                return std::ranges::binary_search(m_needs[other], fact)
                    || std::ranges::binary_search(m_adds[other], fact);
            });
        };
        return a != b && (!allTogether(m_needs[a], m_needs[b], level) || spoils(a, b) || spoils(b, a));
    }

    bool canGiveBoth(FactId a, FactId b)
    {
        return std::ranges::any_of(m_achievers[a], [&](std::uint32_t one) {
            return m_firstLevel[one] <= m_top && std::ranges::any_of(m_achievers[b], [&](std::uint32_t other) {
                       return m_firstLevel[other] <= m_top && !exclusive(one, other, m_top);
                   });
        });
    }

    bool addLevel()
    {
        for (std::uint32_t action = 0; action < m_needs.size(); ++action) {
            if (m_firstLevel[action] == none && allTogether(m_needs[action], m_needs[action], m_top)) {
                m_firstLevel[action] = m_top;
            }
        }
        bool grew = false;
        for (FactId a = 0; a < m_task.factCount; ++a) {
            m_budget.spend(a);
            for (FactId b = canGiveBoth(a, a) ? 0 : a + 1; b <= a; ++b) {
                if (together(a, b) == none && canGiveBoth(a, b)) {
                    together(a, b) = together(b, a) = m_top + 1;
                    grew = true;
                }
            }
        }
        return grew;
    }

    /// Moves on to the next set of actions at `level` that gives the round's goals.
    bool chooseNext(Round& round, std::uint32_t level)
    {
        std::size_t goal = 0;
        std::size_t from = 0;
        for (bool back = std::exchange(round.begun, true);; back = true) {
            if (back) {
                if (round.actions.empty()) {
                    return false;
                }
                std::tie(goal, from) = round.choices.back();
                ++from;
                round.choices.pop_back();
                round.actions.pop_back();
            }
            for (; goal < round.goals.size(); ++goal, from = 0) {
                const FactId fact = round.goals[goal];
                const auto gives
                    = [&](std::uint32_t action) { return std::ranges::binary_search(m_adds[action], fact); };
                if (std::ranges::any_of(round.actions, gives)) {
                    continue;
                }
                const auto achievers = m_achievers[fact];
                const auto found = std::find_if(achievers.begin() + from, achievers.end(), [&](std::uint32_t action) {
                    const auto clashes = [&](std::uint32_t other) { return exclusive(action, other, level); };
                    return m_firstLevel[action] <= level && std::ranges::none_of(round.actions, clashes);
                });
                if (found == achievers.end()) {
                    break;
                }
                round.actions.push_back(*found);
                round.choices.emplace_back(goal, found - achievers.begin());
            }
            if (goal == round.goals.size()) {
                return true;
            }
        }
    }

    /// Searches back from the top level. A set of goals is tried once at a level.
    bool extract()
    {
        m_rounds = {{m_task.goal}};
        Bits goals(wordsFor(m_task.factCount));
        while (!m_rounds.empty() && m_rounds.size() <= m_top) {
            const std::uint32_t level = m_top - m_rounds.size();
            if (!chooseNext(m_rounds.back(), level)) {
                m_rounds.pop_back();
                continue;
            }
            std::ranges::fill(goals, 0);
            for (const std::uint32_t action : m_rounds.back().actions) {
                setBits(goals.data(), m_needs[action]);
            }
            if (m_noGoods[level].insert(goals.data()).second) {
                Facts& below = m_rounds.emplace_back().goals;
                forEachBit(goals.data(), goals.size(), [&](FactId fact) { below.push_back(fact); });
                std::ranges::sort(below, std::greater(),
                                  [&](FactId fact) { return std::pair(together(fact, fact), fact); });
            }
        }
        return !m_rounds.empty();
    }

    Lists m_needs;
    Lists m_adds;
    Lists m_deletes;
    Lists m_achievers;
    std::vector<std::uint32_t> m_firstLevel;
    std::vector<std::uint32_t> m_together;
    std::uint32_t m_top = 0;
    std::uint32_t m_levelledAt = none;
    std::deque<StateStore> m_noGoods;
    std::vector<Round> m_rounds;
};

} // namespace

std::unique_ptr<Search> graphPlanSearch(const Strips& task, Budget& budget)
{
    return std::make_unique<GraphPlan>(task, budget);
}

} // namespace covey::planning
