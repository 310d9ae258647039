#include "core/features/plan/search/goal_by_goal.h"

#include "core/features/plan/search/reachability.h"
#include "core/features/plan/search/search.h"

#include <algorithm>
#include <set>

namespace covey::planning {
namespace {

constexpr std::uint64_t passesToReduce = 4;
constexpr std::uint64_t passesForOneGoal = 300;

class GoalByGoal {
public:
    GoalByGoal(Strips task, const Word* start, Budget& budget)
        : m_task(std::move(task))
        , m_budget(budget)
        , m_state(start, start + wordsFor(m_task.factCount))
        , m_reach(reachFrom(m_state))
    {
    }

    std::size_t goalsHeld() const
    {
        return std::ranges::count_if(m_task.goal, [&](FactId goal) { return hasBit(m_state.data(), goal); });
    }

    void gain(FactId goal, Steps& taken)
    {
        Facts group{goal};
        while (!hasBit(m_state.data(), goal)) {
            const std::optional<Steps> steps = planFor(group);
            if (!steps) {
                return;
            }
            Bits after = m_state;
            applySteps(m_task, *steps, after.data());
            RelaxedReach reach = reachFrom(after);
            const std::size_t known = group.size();
            for (const FactId other : m_task.goal) {
                const bool isUndone = hasBit(m_state.data(), other) && !hasBit(after.data(), other);
                if (!reach.facts[other] || (isUndone && !m_undone.emplace(goal, other).second)) {
                    group.push_back(other);
                }
            }
            if (group.size() == known) {
                taken.insert(taken.end(), steps->begin(), steps->end());
                m_state = std::move(after);
                m_reach = std::move(reach);
            }
        }
    }

private:
    void startFrom(const Bits& state)
    {
        m_budget.spend(passesToReduce * m_task.size());
        m_task.initial.clear();
        forEachBit(state.data(), state.size(), [&](FactId fact) { m_task.initial.push_back(fact); });
    }

    RelaxedReach reachFrom(const Bits& state)
    {
        startFrom(state);
        return relaxedReach(m_task);
    }

    std::optional<Steps> planFor(const Facts& goals)
    {
        startFrom(m_state);
        const Reduced part = reduce(m_task, m_reach, goals);
        const auto search = heuristicSearch(part.task, m_budget, GreedyMode::Preferring);
        if (search->runFor(passesForOneGoal * m_task.size()) != Search::Progress::Found) {
            return std::nullopt;
        }
        return part.original(search->plan());
    }

    Strips m_task;
    Budget& m_budget;
    Bits m_state;
    RelaxedReach m_reach;
    /// Which goal's plan has undone which.
    std::set<std::pair<FactId, FactId>> m_undone;
};

} // namespace

Steps gainGoals(const Strips& task, const Word* start, Budget& budget, std::uint64_t work)
{
    const std::uint64_t end = budget.work() + work;
    GoalByGoal goals(task, start, budget);
    Steps taken;
    std::size_t most = goals.goalsHeld();
    std::size_t bestLength = 0;
    for (std::size_t length = SIZE_MAX; std::exchange(length, taken.size()) != taken.size();) {
        for (auto goal = task.goal.begin(); goal != task.goal.end() && budget.work() < end; ++goal) {
            const std::size_t before = taken.size();
            goals.gain(*goal, taken);
            if (taken.size() > before && goals.goalsHeld() > most) {
                most = goals.goalsHeld();
                bestLength = taken.size();
            }
        }
    }
    taken.resize(bestLength);
    return taken;
}

} // namespace covey::planning
