#include "core/features/plan/search/search.h"
#include "core/features/plan/search/shorten.h"

#include <algorithm>

namespace covey::planning {
namespace {

constexpr std::uint64_t workForExactPlan = 200'000;
constexpr std::uint64_t passesForExactPlan = 20;
constexpr std::uint64_t passesInTurn = 100;
constexpr std::uint64_t workForOtherPlan = 30'000'000;
constexpr std::uint64_t workForShortCuts = 400'000;

/// A task with few states gets a shortest plan at once. Otherwise the searches with and without lookahead take turns,
/// since each solves tasks on which the other is slow.
class PortfolioSearch final : public Search {
public:
    PortfolioSearch(const Strips& task, Budget& budget)
        : Search(task, budget)
        , m_start(budget.work())
    {
    }

    Progress advance() override
    {
        if (m_searches.empty() && std::ranges::all_of(m_task.costs, [](std::uint32_t cost) { return cost == 1; })) {
            const auto exact = optimalSearch(m_task, m_budget, false);
            const Progress progress = exact->runFor(workForExactPlan + passesForExactPlan * m_task.size());
            if (progress != Progress::Going) {
                m_plan = progress == Progress::Found ? exact->plan() : Steps();
                return progress;
            }
        }
        m_mode = m_mode == GreedyMode::Lookahead ? GreedyMode::Escaping : GreedyMode::Lookahead;
        const Progress progress = search(m_mode).runFor(passesInTurn * m_task.size());
        if (progress == Progress::Found) {
            m_plan = search(m_mode).plan();
            improvePlan(m_budget.work() - m_start);
        }
        return progress;
    }

    Steps plan() const override { return m_plan; }

private:
    Search& search(GreedyMode mode)
    {
        std::unique_ptr<Search>& search = m_searches[mode];
        if (!search) {
            search = heuristicSearch(m_task, m_budget, mode);
        }
        return *search;
    }

    /// Shortens the plan, and tries the slower modes if they are likely to finish. At a limit, the best plan so far
    /// stays.
    void improvePlan(std::uint64_t spent)
    {
        try {
            shorten(m_plan, spent);
            for (const auto& [mode, passesForStep] :
                 {std::pair(GreedyMode::Escaping, 1), std::pair(GreedyMode::Plain, 30)}) {
                const std::uint64_t work = workForOtherPlan + (mode == GreedyMode::Plain ? 0 : spent);
                const std::uint64_t likely = passesForStep * m_plan.size() * m_task.size();
                if (mode != m_mode && likely < work
                    && search(mode).runFor(std::min(work, 50 * likely + spent)) == Progress::Found) {
                    Steps other = search(mode).plan();
                    shorten(other, spent);
                    m_plan = other.size() < m_plan.size() ? other : m_plan;
                }
            }
        } catch (const LimitReached&) {
            return;
        }
    }

    void shorten(Steps& plan, std::uint64_t spent)
    {
        dropNeedlessSteps(m_task, plan, m_budget);
        for (std::size_t length = 0; std::exchange(length, plan.size()) != plan.size();) {
            takeShortCuts(m_task, plan, m_budget, workForShortCuts + spent / 8);
            dropNeedlessSteps(m_task, plan, m_budget);
        }
    }

    std::uint64_t m_start;
    std::map<GreedyMode, std::unique_ptr<Search>> m_searches;
    GreedyMode m_mode = GreedyMode::Escaping;
    Steps m_plan;
};

} // namespace

std::unique_ptr<Search> portfolioSearch(const Strips& task, Budget& budget)
{
    return std::make_unique<PortfolioSearch>(task, budget);
}

} // namespace covey::planning
