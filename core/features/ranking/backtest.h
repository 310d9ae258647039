#pragma once

#include "core/features/ranking/ranking.h"

namespace covey {

/// What selection may learn of a cycle, once it has chosen for it.
enum class BacktestFeedback : std::uint8_t {
    All, ///< As where a full run follows, at night or before a merge
    Selected,
};

/// How a selection would have done on past cycles.
struct BacktestScore {
    static constexpr std::size_t curveSteps = 100;

    std::uint64_t cycles = 0;
    std::uint64_t failingCycles = 0;
    std::uint64_t failingCyclesCaught = 0;
    std::uint64_t failures = 0;
    std::uint64_t failuresCaught = 0;
    double seconds = 0;
    double secondsSpent = 0;
    /// Summed over the failing cycles.
    double napfdSum = 0;
    /// The failures, and the first failures of cycles, that the order reaches in each hundredth of a cycle's whole
    /// time.
    std::array<std::uint64_t, curveSteps> failuresByTime{};
    std::array<std::uint64_t, curveSteps> firstFailuresByTime{};

    double napfd() const { return failingCycles > 0 ? napfdSum / static_cast<double>(failingCycles) : 0; }
};

/// Replays cycles in order. Tests are tried in the order chosen, and one that no longer fits is passed over.
class Backtest {
public:
    Backtest(std::vector<std::string> names, const TimeBudget& budget, BacktestFeedback feedback);

    /// Orders the cycle's tests without a look at their results, and only then scores and learns.
    std::vector<TestId> play(std::span<const StoredResult> cycle);

    const std::vector<std::string>& names() const { return m_learner.names(); }
    const BacktestScore& score() const { return m_score; }

private:
    /// Gives those that ran.
    std::vector<StoredResult> runAndScore(std::span<const StoredResult> ordered);

    FailureLearner m_learner;
    TimeBudget m_budget;
    BacktestFeedback m_feedback;
    /// Cycles that offered the test since it last ran.
    std::vector<std::uint32_t> m_leftOut;
    /// Each test's place in the order of names, which settles ties.
    std::vector<std::uint32_t> m_places;
    BacktestScore m_score;
};

} // namespace covey
