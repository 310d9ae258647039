#pragma once

#include "core/features/plan/search/states.h"

#include <optional>

namespace covey::planning {

/// A search that goes a little at a time, so that several can take turns.
class Search {
public:
    enum class Progress : std::uint8_t { Going, Found, Exhausted };

    Search(const Strips& task, Budget& budget)
        : m_task(task)
        , m_budget(budget)
    {
    }
    virtual ~Search() = default;
    virtual Progress advance() = 0;
    /// Once it is found.
    virtual Steps plan() const = 0;

    /// Advances until it ends or has spent `work`.
    Progress runFor(std::uint64_t work)
    {
        const std::uint64_t start = m_budget.work();
        Progress progress = advance();
        while (progress == Progress::Going && m_budget.work() - start < work) {
            progress = advance();
        }
        return progress;
    }

protected:
    const Strips& m_task;
    Budget& m_budget;
};

/// From the slowest, whose plans tend to be the shortest, to the quickest.
enum class GreedyMode : std::uint8_t {
    /// By the relaxed plan alone, with no operator preferred.
    Plain,
    /// With preferred operators, landmarks and novelty.
    Preferring,
    /// Also goes goal by goal when it is stuck on a plateau.
    Escaping,
    /// Also jumps to the end of as much of each relaxed plan as can be carried out.
    Lookahead,
};

/// Greedy best-first search by relaxed plans, landmarks and novelty.
std::unique_ptr<Search> heuristicSearch(const Strips& task, Budget& budget, GreedyMode mode);
/// The default: several searches in turn, and then some work on making the plan shorter.
std::unique_ptr<Search> portfolioSearch(const Strips& task, Budget& budget);
/// Finds a cheapest plan. Without a guide it starts quickly, and suits only tasks with few states.
std::unique_ptr<Search> optimalSearch(const Strips& task, Budget& budget, bool guided = true);
/// Depth first, trying the operators in a random order.
std::unique_ptr<Search> randomSearch(const Strips& task, Budget& budget, std::uint64_t seed);
/// Blum and Furst's GraphPlan: fewest rounds of operators that do not interfere.
std::unique_ptr<Search> graphPlanSearch(const Strips& task, Budget& budget);
/// Partial-order planning with causal links, in the manner of UCPOP.
std::unique_ptr<Search> partialOrderSearch(const Strips& task, Budget& budget);

} // namespace covey::planning
