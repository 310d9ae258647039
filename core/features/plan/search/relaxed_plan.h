#pragma once

#include "core/features/plan/search/states.h"

namespace covey::planning {

/// Plans as if nothing were ever deleted, taking for each fact the operator that is cheapest by the additive heuristic.
class RelaxedPlanner {
public:
    RelaxedPlanner(const Strips& task, Budget& budget);

    /// False if even so the goal cannot be reached.
    bool planFrom(const Word* state);
    /// Each after those that it needs.
    const Steps& steps() const { return m_steps; }
    bool uses(OperatorId op) const { return m_usedIn[op] == m_round; }

    /// Carries out as much of the relaxed plan as really can be, swapping in operators that do a step's job where the
    /// step itself no longer can. Changes `state`, and appends what it did to `taken`.
    void follow(Word* state, Steps& taken);

private:
    struct Pending {
        std::uint32_t missing = 0;
        std::uint32_t cost = 0;
    };

    void offer(OperatorId op, std::uint32_t cost);
    void collectSteps();
    bool isWanted(OperatorId op, const Word* state) const;
    std::uint32_t harm(OperatorId op, const Word* state) const;
    OperatorId substitute(OperatorId op, const Word* state);

    const Strips& m_task;
    Budget& m_budget;
    Lists m_users;
    Lists m_achievers;
    Steps m_unconditional;
    std::vector<bool> m_isGoal;
    std::vector<Pending> m_untouched;
    std::vector<Pending> m_pending;
    std::vector<std::uint32_t> m_costs;
    std::vector<OperatorId> m_supporters;
    std::vector<Facts> m_buckets;
    std::uint32_t m_highest = 0;
    std::vector<std::uint32_t> m_usedIn;
    std::uint32_t m_round = 0;
    Steps m_steps;
    Facts m_open;
    /// While following: how many of the remaining steps, and the goal, need each fact.
    std::vector<std::uint32_t> m_demand;
};

} // namespace covey::planning
