#include "core/features/verify/search_in_passes.h"

#include "core/base/stopwatch.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

constexpr double firstPatienceSeconds = 1;
/// Of the user's time: the most for the first pass, and of what is left, for a narrower one.
constexpr double firstShare = 1.0 / 8;
constexpr double narrowShare = 3.0 / 4;
/// With no limit of time, passes that have not ended take turns, each so much longer than the one before.
constexpr double turnGrowth = 4;

/// The quickest first.
std::vector<SearchScope> narrowerThan(SearchScope scope, const SearchStatistics& statistics)
{
    std::vector<SearchScope> scopes;
    scope.atBoundaries = statistics.metWideDraw;
    if (scope.everySequence) {
        scopes.emplace_back(scope).everySequence = false;
    }
    if (scope.atBoundaries) {
        scopes.push_back(scope);
    }
    return scopes;
}

void keepShorter(std::optional<Trace>& way, const std::optional<Trace>& other)
{
    if (other && (!way || other->steps.size() < way->steps.size())) {
        way = other;
    }
}

void addDiscoveries(Verification& whole, const Verification& pass)
{
    for (const Finding& finding : pass.findings) {
        whole.add(finding);
    }
    whole.problem = whole.problem ? whole.problem : pass.problem;
    whole.unchecked = pass.unchecked.empty() && pass.statistics.transitions > 0 ? Message() : whole.unchecked;
    SearchStatistics& statistics = whole.statistics;
    statistics.hit(pass.statistics.bound >= Bound::Stopped ? pass.statistics.bound : Bound::None);
    statistics.deadEnds = std::max(statistics.deadEnds, pass.statistics.deadEnds);
    keepShorter(statistics.wayToDeadEnd, pass.statistics.wayToDeadEnd);
    statistics.witnesses.resize(std::max(statistics.witnesses.size(), pass.statistics.witnesses.size()));
    for (std::size_t goal = 0; goal < pass.statistics.witnesses.size(); ++goal) {
        keepShorter(statistics.witnesses[goal], pass.statistics.witnesses[goal]);
    }
    for (std::size_t command = 0; command < statistics.everEnabled.size(); ++command) {
        statistics.everEnabled[command] = statistics.everEnabled[command] || pass.statistics.everEnabled[command];
    }
}

class Passes {
public:
    Passes(const SearchScope& asked, const std::function<Verification(const SearchScope&)>& search)
        : m_asked(asked)
        , m_search(search)
        , m_turn(std::min(firstPatienceSeconds, asked.seconds.value_or(HUGE_VAL) * firstShare))
        , m_whole(searchWhole(m_turn))
    {
    }

    Verification run() &&
    {
        if (m_whole.statistics.gaveWay || m_whole.statistics.bound == Bound::Memory) {
            m_narrower = narrowerThan(m_asked, m_whole.statistics);
        }
        while (!m_narrower.empty() && !isSettled()) {
            m_turn *= turnGrowth;
            searchNarrower();
            if (m_whole.statistics.gaveWay && !isSettled()) {
                searchWholeAgain();
            }
        }
        m_whole.scope = m_asked;
        m_whole.seconds = m_running.seconds();
        return std::move(m_whole);
    }

private:
    bool isSettled() const
    {
        const Bound bound = m_whole.statistics.bound;
        return bound <= Bound::Depth || bound == Bound::Stopped
            || (!m_asked.keepGoing && (!m_whole.findings.empty() || m_whole.problem));
    }

    std::optional<double> shareOfTimeLeft(double share) const
    {
        return m_asked.seconds ? std::optional(std::max(0.0, *m_asked.seconds - m_running.seconds()) * share)
                               : std::nullopt;
    }

    Verification searchWhole(std::optional<double> patience) const
    {
        SearchScope scope = m_asked;
        scope.seconds = shareOfTimeLeft(1);
        scope.patience = patience;
        return m_search(scope);
    }

    void searchNarrower()
    {
        const bool takesTurns = !m_asked.seconds && m_whole.statistics.gaveWay;
        for (SearchScope& scope : std::exchange(m_narrower, {})) {
            if (isSettled()) {
                return;
            }
            const double share = m_whole.statistics.gaveWay ? narrowShare : 1;
            scope.seconds = takesTurns ? m_turn : shareOfTimeLeft(share);
            const Verification pass = m_search(scope);
            addDiscoveries(m_whole, pass);
            if (takesTurns && pass.statistics.bound == Bound::Time) {
                m_narrower.push_back(scope);
            }
        }
    }

    void searchWholeAgain()
    {
        Verification again = searchWhole(m_narrower.empty() ? std::nullopt : std::optional(m_turn));
        // The last of the time may not take it as far as it had come.
        if (again.statistics.bound < Bound::Time || again.statistics.transitions >= m_whole.statistics.transitions) {
            std::swap(again, m_whole);
        }
        addDiscoveries(m_whole, again);
    }

    const SearchScope& m_asked;
    const std::function<Verification(const SearchScope&)>& m_search;
    Stopwatch m_running;
    double m_turn;
    Verification m_whole;
    std::vector<SearchScope> m_narrower;
};

} // namespace

Verification searchInPasses(const SearchScope& asked, const std::function<Verification(const SearchScope&)>& search)
{
    return Passes(asked, search).run();
}

} // namespace covey
