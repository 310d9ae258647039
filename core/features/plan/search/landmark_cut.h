#pragma once

#include "core/features/plan/search/states.h"

#include <queue>

namespace covey::planning {

using Cost = std::uint64_t;
inline constexpr Cost unreachableCost = UINT64_MAX;

/// Helmert and Domshlak's LM-cut: a lower bound on the cost of any plan from a state.
class LandmarkCut {
public:
    LandmarkCut(const Strips& task, Budget& budget);

    Cost estimate(const Word* state);

private:
    enum class Zone : std::uint8_t { Unseen, BeforeCut, Goal };
    struct Action {
        std::uint32_t cost = 0;
        std::uint32_t missing = 0;
        /// The costliest of its conditions.
        FactId supporter = none;
    };

    void offer(OperatorId op);
    template <typename Visit> void settle(const Visit& visit);
    void markGoalZone();
    void findCut();

    Budget& m_budget;
    /// With a fact that always holds, a fact for the goal, and an operator that adds it.
    Lists m_needs;
    Lists m_adds;
    Lists m_users;
    Lists m_achievers;
    FactId m_always;
    FactId m_goal;
    std::vector<Action> m_untouched;
    std::vector<Action> m_actions;
    std::vector<Cost> m_costs;
    std::vector<Zone> m_zones;
    std::priority_queue<std::pair<Cost, FactId>, std::vector<std::pair<Cost, FactId>>, std::greater<>> m_queue;
    Facts m_start;
    Facts m_open;
    Steps m_cut;
};

} // namespace covey::planning
