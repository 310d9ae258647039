#include "core/features/ranking/ranking.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <queue>

namespace covey {
namespace {

constexpr double roundsPerGuarantee = 5;
/// How much a test's duration lowers its rank.
constexpr double timePenalty = 2.5;
/// The longer a test has not run, the less is known of it and the more a run is worth. This is the exponent.
constexpr double waitingExponent = 0.2;
/// Tests in this much of the budget are sure to run, so that only their chance decides their order.
constexpr double sureShare = 0.9;
/// Tests are run before they are due where they would otherwise take more than this of later budgets.
constexpr double dueShare = 0.5;
/// Tests that are new, or late already, are sure of this much of the budget.
constexpr double lateShare = 0.25;
/// What a test is still worth when others have reached all of its files.
constexpr double repeatWorth = 0.7;

class Ranker {
public:
    Ranker(std::span<const Estimate> estimates, const TimeBudget& budget)
        : m_estimates(estimates)
        , m_worth(estimates.size())
    {
        const bool isTimed = std::ranges::any_of(estimates, [](const Estimate& one) { return one.seconds > 0; });
        m_ranking.seconds.reserve(estimates.size());
        for (const Estimate& estimate : estimates) {
            m_ranking.seconds.push_back(isTimed ? estimate.seconds : 1);
            m_totalSeconds += m_ranking.seconds.back();
        }
        m_ranking.budgetSeconds = budget.secondsOf(m_totalSeconds);
        m_ranking.within = budget.withinOf(m_totalSeconds);
        m_ranking.order.resize(estimates.size());
        m_ranking.isDue.resize(estimates.size());
        // Sums of times must not miss a budget that they fill exactly.
        m_room = m_ranking.budgetSeconds * (1 + 1e-9);
    }

    Ranking run(FilesReached files)
    {
        orderByYield(files);
        choose();
        const std::vector<bool> onMerit = m_ranking.isChosen;
        findDue();
        choose();
        for (std::size_t test = 0; test < onMerit.size(); ++test) {
            m_ranking.isFavoured.push_back(m_ranking.isDue[test] && !onMerit[test]);
        }
        arrange();
        return std::move(m_ranking);
    }

private:
    double seconds(std::size_t test) const { return m_ranking.seconds[test]; }
    bool isOversize(std::size_t test) const { return seconds(test) > m_room; }

    void orderByYield(FilesReached files)
    {
        const double share = std::clamp(m_room / m_totalSeconds, 1e-6, 1.0);
        const double price
            = timePenalty * (1 - share) / share * static_cast<double>(m_estimates.size()) / m_totalSeconds;
        std::vector<double> yields(m_estimates.size());
        for (std::size_t test = 0; test < m_estimates.size(); ++test) {
            m_worth[test] = m_estimates[test].chance * std::pow(1.0 + m_estimates[test].leftOut, waitingExponent);
            yields[test] = m_worth[test] / (1 + price * seconds(test));
        }
        std::iota(m_ranking.order.begin(), m_ranking.order.end(), 0);
        if (files.empty()) {
            std::ranges::stable_sort(m_ranking.order, std::greater(), [&](std::size_t test) { return yields[test]; });
        } else {
            spreadOverCode(yields, files);
        }
    }

    /// A test loses worth as those before it reach its files. Since worth only falls, one is judged again only when it
    /// comes to the top.
    void spreadOverCode(std::span<const double> yields, FilesReached files)
    {
        std::vector<bool> reached;
        const auto kept = [&](std::size_t test) {
            const auto repeats = std::ranges::count_if(
                files[test], [&](std::uint32_t file) { return file < reached.size() && reached[file]; });
            return repeats == 0 ? 1 : 1 - (1 - repeatWorth) * repeats / static_cast<double>(files[test].size());
        };
        std::priority_queue<std::pair<double, std::ptrdiff_t>> waiting;
        for (std::size_t test = 0; test < yields.size(); ++test) {
            waiting.emplace(yields[test], -static_cast<std::ptrdiff_t>(test));
        }
        for (auto next = m_ranking.order.begin(); !waiting.empty();) {
            const auto [was, key] = waiting.top();
            waiting.pop();
            const std::size_t test = -key;
            const double left = kept(test);
            if (yields[test] * left < was * 0.99) {
                waiting.emplace(yields[test] * left, key);
                continue;
            }
            *next++ = test;
            m_worth[test] *= left;
            reached.resize(std::max<std::size_t>(reached.size(), files[test].empty() ? 0 : files[test].back() + 1));
            for (const std::uint32_t file : files[test]) {
                reached[file] = true;
            }
        }
    }

    /// Earliest deadline first.
    void findDue()
    {
        const auto slack = [this](std::size_t test) {
            return m_estimates[test].isNew ? -1 : std::int64_t{m_ranking.within} - 1 - m_estimates[test].leftOut;
        };
        std::vector<std::size_t> queue = m_ranking.order;
        std::ranges::stable_sort(queue, {}, slack);
        double owed = 0;
        double early = 0;
        for (const std::size_t test : queue) {
            if (slack(test) >= 0 && !isOversize(test)) {
                owed += seconds(test);
                early = std::max(early, owed - static_cast<double>(slack(test)) * dueShare * m_room);
            }
        }
        double late = 0;
        bool isFirst = true;
        for (const std::size_t test : queue) {
            if (slack(test) < 0) {
                const bool jumps = isFirst && !m_estimates[test].isNew;
                m_ranking.isDue[test] = jumps || late + seconds(test) <= lateShare * m_room;
                late += m_ranking.isDue[test] && !isOversize(test) ? seconds(test) : 0;
                isFirst = isFirst && !jumps;
            } else if (slack(test) == 0
                       || (early > 0 && !isOversize(test) && late + m_dueSeconds + seconds(test) <= m_room)) {
                m_ranking.isDue[test] = true;
                const double taken = isOversize(test) ? 0 : seconds(test);
                early -= taken;
                m_dueSeconds += taken;
            }
        }
        m_dueSeconds += late;
    }

    /// First those that are sure to run, likeliest first; then the other due ones; then the rest.
    void arrange()
    {
        double used = m_dueSeconds;
        const auto unsure = std::ranges::find_if(m_ranking.order, [&](std::size_t test) {
            used += m_ranking.isDue[test] || isOversize(test) ? 0 : seconds(test);
            return used > sureShare * m_room;
        });
        std::ranges::stable_sort(m_ranking.order.begin(), unsure, std::greater(),
                                 [this](std::size_t test) { return m_worth[test]; });
        std::stable_partition(unsure, m_ranking.order.end(),
                              [this](std::size_t test) -> bool { return m_ranking.isDue[test]; });
    }

    void choose()
    {
        m_ranking.isChosen = m_ranking.isDue;
        double used = m_dueSeconds;
        for (const std::size_t test : m_ranking.order) {
            if (!m_ranking.isDue[test] && used + seconds(test) <= m_room) {
                m_ranking.isChosen[test] = true;
                used += seconds(test);
            }
        }
    }

    std::span<const Estimate> m_estimates;
    std::vector<double> m_worth;
    Ranking m_ranking;
    double m_totalSeconds = 0;
    double m_room = 0;
    /// Those longer than the whole budget come on top of it, and are not counted.
    double m_dueSeconds = 0;
};

} // namespace

std::uint32_t TimeBudget::withinOf(double totalSeconds) const
{
    const double share = isShare ? amount : amount / std::max(totalSeconds, 1e-9);
    return within.value_or(std::ceil(roundsPerGuarantee / std::clamp(share, 1e-6, 1.0) - 1e-9));
}

Ranking rank(std::span<const Estimate> estimates, const TimeBudget& budget, FilesReached files)
{
    return Ranker(estimates, budget).run(files);
}

} // namespace covey
