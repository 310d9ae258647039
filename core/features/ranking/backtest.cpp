#include "core/features/ranking/backtest.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace covey {

Backtest::Backtest(std::vector<std::string> names, const TimeBudget& budget, BacktestFeedback feedback)
    : m_learner(std::move(names))
    , m_budget(budget)
    , m_feedback(feedback)
    , m_leftOut(m_learner.names().size())
    , m_places(m_leftOut.size())
{
    std::vector<TestId> byName(m_places.size());
    std::iota(byName.begin(), byName.end(), 0);
    std::ranges::sort(byName, {}, [this](TestId test) { return std::string_view(m_learner.names()[test]); });
    for (std::uint32_t place = 0; const TestId test : byName) {
        m_places[test] = place++;
    }
}

std::vector<TestId> Backtest::play(std::span<const StoredResult> cycle)
{
    std::vector<StoredResult> byName(cycle.begin(), cycle.end());
    std::ranges::sort(byName, {}, [this](const StoredResult& result) { return m_places[result.test]; });
    std::vector<RankCandidate> candidates(byName.size());
    std::ranges::transform(byName, candidates.begin(),
                           [](const StoredResult& result) { return RankCandidate{result.test, result.nearness}; });
    std::vector<Estimate> estimates = m_learner.estimate(candidates);
    for (std::size_t place = 0; place < candidates.size(); ++place) {
        estimates[place].leftOut = m_leftOut[candidates[place].test];
    }
    const Ranking ranking = rank(estimates, m_budget);
    std::vector<StoredResult> ordered;
    std::vector<TestId> tests;
    ordered.reserve(cycle.size());
    tests.reserve(cycle.size());
    for (const std::size_t place : ranking.order) {
        ordered.push_back(byName[place]);
        tests.push_back(byName[place].test);
        ++m_leftOut[tests.back()];
    }

    const std::vector<StoredResult> ran = runAndScore(ordered);
    const std::vector<StoredResult>& seen = m_feedback == BacktestFeedback::All ? byName : ran;
    for (const StoredResult& result : seen) {
        m_leftOut[result.test] = 0;
    }
    m_learner.learn(seen);
    return tests;
}

std::vector<StoredResult> Backtest::runAndScore(std::span<const StoredResult> ordered)
{
    double total = 0;
    double failures = 0;
    for (const StoredResult& result : ordered) {
        total += result.seconds;
        failures += isFailure(result.verdict);
    }
    // Times are stored to seven digits.
    double left = m_budget.secondsOf(total) * (1 + 1e-7) + 1e-6;
    std::vector<StoredResult> ran;
    double caught = 0;
    double ranks = 0;
    double elapsed = 0;
    bool isFirstFailure = true;
    for (std::size_t tried = 0; const StoredResult& result : ordered) {
        const bool fits = result.seconds <= left;
        if (fits) {
            left -= result.seconds;
            m_score.secondsSpent += result.seconds;
            ran.push_back(result);
        }
        elapsed += result.seconds;
        ++tried;
        if (isFailure(result.verdict)) {
            caught += fits;
            ranks += fits ? static_cast<double>(ran.size()) : 0;
            const double share = total > 0 ? elapsed / total : static_cast<double>(tried) / ordered.size();
            const auto step
                = static_cast<std::size_t>(std::clamp(share - 1e-9, 0.0, 0.999) * BacktestScore::curveSteps);
            ++m_score.failuresByTime[step];
            m_score.firstFailuresByTime[step] += std::exchange(isFirstFailure, false);
        }
    }
    ++m_score.cycles;
    m_score.seconds += total;
    if (const auto tests = static_cast<double>(ordered.size()); failures > 0) {
        ++m_score.failingCycles;
        m_score.failingCyclesCaught += caught > 0;
        m_score.failures += static_cast<std::uint64_t>(failures);
        m_score.failuresCaught += static_cast<std::uint64_t>(caught);
        m_score.napfdSum += (caught - ranks / tests + caught / (2 * tests)) / failures;
    }
    return ran;
}

} // namespace covey
