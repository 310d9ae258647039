// Best-first search among partial plans, by steps plus open conditions. Each round repairs one flaw in every possible
// way: a threat to a causal link if there is one, or else the open condition with the fewest repairs.

#include "core/features/plan/search/open_list.h"
#include "core/features/plan/search/search.h"

#include <algorithm>

namespace covey::planning {
namespace {

struct PartialPlan {
    static constexpr std::uint32_t start = 0;
    static constexpr std::uint32_t finish = 1;

    /// `from` gives `fact` to `to`. While the condition is open, there is no `from`.
    struct Link {
        std::uint32_t from = none;
        std::uint32_t to = 0;
        FactId fact = 0;
    };

    Steps steps{none, none};
    std::vector<Link> links;
    std::vector<Link> open;
    /// Row s holds the steps that come after s, directly or not.
    Bits after{Word{1} << finish, 0};

    std::size_t words() const { return wordsFor(steps.size()); }
    bool precedes(std::uint32_t a, std::uint32_t b) const { return hasBit(&after[a * words()], b); }
    bool mayPrecede(std::uint32_t a, std::uint32_t b) const { return a != b && !precedes(b, a); }

    void order(std::uint32_t a, std::uint32_t b)
    {
        for (std::uint32_t step = 0; step < steps.size(); ++step) {
            if (step == a || precedes(step, a)) {
                Word* row = &after[step * words()];
                std::transform(row, row + words(), &after[b * words()], row, std::bit_or());
                setBit(row, b);
            }
        }
    }

    std::uint32_t addStep(OperatorId op, std::span<const FactId> needs)
    {
        const std::size_t narrow = words();
        const std::uint32_t step = steps.size();
        steps.push_back(op);
        Bits wider(steps.size() * words());
        for (std::size_t row = 0; row < step; ++row) {
            std::copy_n(&after[row * narrow], narrow, &wider[row * words()]);
        }
        after = std::move(wider);
        order(start, step);
        order(step, finish);
        for (const FactId fact : needs) {
            open.push_back({none, step, fact});
        }
        return step;
    }
};

class PartialOrderSearch final : public Search {
public:
    PartialOrderSearch(const Strips& task, Budget& budget)
        : Search(task, budget)
        , m_initial(initialState(task))
        , m_achievers(task.adds.inverted(task.factCount))
    {
        for (const FactId fact : task.goal) {
            m_current.open.push_back({none, PartialPlan::finish, fact});
        }
        keep(m_current);
    }

    Progress advance() override
    {
        if (m_frontier.empty()) {
            return Progress::Exhausted;
        }
        m_current = m_frontier.pop().second;
        m_budget.spend(2 * m_current.steps.size() * (m_current.links.size() + m_current.open.size()));
        if (resolveThreat()) {
            return Progress::Going;
        }
        if (m_current.open.empty()) {
            return Progress::Found;
        }
        supportCondition();
        return Progress::Going;
    }

    Steps plan() const override
    {
        // Sorting by the number of later steps keeps to the partial order.
        std::vector<std::pair<int, OperatorId>> ranked;
        for (std::size_t step = 2; step < m_current.steps.size(); ++step) {
            int later = 0;
            forEachBit(&m_current.after[step * m_current.words()], m_current.words(), [&](std::uint32_t) { ++later; });
            ranked.emplace_back(-later, m_current.steps[step]);
        }
        std::ranges::sort(ranked);
        Steps steps(ranked.size());
        std::ranges::transform(ranked, steps.begin(), [](const auto& each) { return each.second; });
        return steps;
    }

private:
    using Link = PartialPlan::Link;

    void keep(PartialPlan plan)
    {
        m_budget.spend(200 + plan.after.size() + 2 * (plan.links.size() + plan.open.size()));
        const std::size_t size = plan.steps.size() + plan.open.size();
        m_frontier.push(size, std::move(plan));
    }

    bool resolveThreat()
    {
        const PartialPlan& plan = m_current;
        for (const Link& link : plan.links) {
            for (std::uint32_t step = 2; step < plan.steps.size(); ++step) {
                if (!plan.mayPrecede(link.from, step) || !plan.mayPrecede(step, link.to)
                    || !std::ranges::binary_search(m_task.deletes[plan.steps[step]], link.fact)) {
                    continue;
                }
                for (const auto& [a, b] : {std::pair(step, link.from), std::pair(link.to, step)}) {
                    if (plan.mayPrecede(a, b)) {
                        PartialPlan repaired = plan;
                        repaired.order(a, b);
                        keep(std::move(repaired));
                    }
                }
                return true;
            }
        }
        return false;
    }

    bool canGive(std::uint32_t step, const Link& wanted) const
    {
        if (step == PartialPlan::start) {
            return hasBit(m_initial.data(), wanted.fact);
        }
        return m_current.mayPrecede(step, wanted.to) && step != PartialPlan::finish
            && std::ranges::binary_search(m_task.adds[m_current.steps[step]], wanted.fact);
    }

    void supportCondition()
    {
        std::size_t fewest = SIZE_MAX;
        std::size_t chosen = 0;
        for (std::size_t index = m_current.open.size(); index-- > 0 && fewest > 1;) {
            std::size_t repairs = m_achievers[m_current.open[index].fact].size();
            for (std::uint32_t step = 0; step < m_current.steps.size(); ++step) {
                repairs += canGive(step, m_current.open[index]) ? 1 : 0;
            }
            if (repairs < fewest) {
                fewest = repairs;
                chosen = index;
            }
        }
        const Link wanted = m_current.open[chosen];
        m_current.open.erase(m_current.open.begin() + chosen);
        const auto link = [&](PartialPlan plan, std::uint32_t from) {
            plan.order(from, wanted.to);
            plan.links.push_back({from, wanted.to, wanted.fact});
            keep(std::move(plan));
        };
        for (const OperatorId op : m_achievers[wanted.fact]) {
            PartialPlan longer = m_current;
            const std::uint32_t step = longer.addStep(op, m_task.needs[op]);
            link(std::move(longer), step);
        }
        for (std::uint32_t step = 0; step < m_current.steps.size(); ++step) {
            if (canGive(step, wanted)) {
                link(m_current, step);
            }
        }
    }

    Bits m_initial;
    Lists m_achievers;
    PartialPlan m_current;
    OpenList<std::size_t, PartialPlan> m_frontier;
};

} // namespace

std::unique_ptr<Search> partialOrderSearch(const Strips& task, Budget& budget)
{
    return std::make_unique<PartialOrderSearch>(task, budget);
}

} // namespace covey::planning
