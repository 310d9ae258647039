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

/// A task with few states gets a shortest plan at once. Otherwise the searches with and without leaps take turns,
/// since each is quick where the other is lost.
class PortfolioSearch final : public Search {
public:
    PortfolioSearch(const Strips& task, Budget& budget)
        : m_task(task)
        , m_budget(budget)
        , m_start(budget.work())
    {
    }

    Progress advance() override
    {
        if (m_searches.empty() && std::ranges::all_of(m_task.costs, [](std::uint32_t cost) { return cost == 1; })) {
            const auto exact = optimalSearch(m_task, m_budget, false);
            const Progress progress = exact->runFor(workForExactPlan + passesForExactPlan * m_task.size(), m_budget);
            if (progress != Progress::Going) {
                m_plan = progress == Progress::Found ? exact->plan() : Steps();
                return progress;
            }
        }
        m_gait = m_gait == Gait::Leaping ? Gait::Escaping : Gait::Leaping;
        const Progress progress = search(m_gait).runFor(passesInTurn * m_task.size(), m_budget);
        if (progress == Progress::Found) {
            m_plan = search(m_gait).plan();
            polish(m_budget.work() - m_start);
        }
        return progress;
    }

    Steps plan() const override { return m_plan; }

private:
    Search& search(Gait gait)
    {
        std::unique_ptr<Search>& search = m_searches[gait];
        if (!search) {
            search = heuristicSearch(m_task, m_budget, gait);
        }
        return *search;
    }

    /// Gives the slower gaits a chance, where they have one. A limit that is reached leaves the best plan so far.
    void polish(std::uint64_t spent)
    {
        try {
            shorten(m_plan, spent);
            for (const auto& [gait, passesForStep] : {std::pair(Gait::Escaping, 1), std::pair(Gait::Careful, 30)}) {
                const std::uint64_t work = workForOtherPlan + (gait == Gait::Careful ? 0 : spent);
                const std::uint64_t likely = passesForStep * m_plan.size() * m_task.size();
                if (gait != m_gait && likely < work
                    && search(gait).runFor(std::min(work, 50 * likely + spent), m_budget) == Progress::Found) {
                    Steps other = search(gait).plan();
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

    const Strips& m_task;
    Budget& m_budget;
    std::uint64_t m_start;
    std::map<Gait, std::unique_ptr<Search>> m_searches;
    Gait m_gait = Gait::Escaping;
    Steps m_plan;
};

} // namespace

std::unique_ptr<Search> portfolioSearch(const Strips& task, Budget& budget)
{
    return std::make_unique<PortfolioSearch>(task, budget);
}

} // namespace covey::planning
