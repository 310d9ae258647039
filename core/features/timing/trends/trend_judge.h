#pragma once

#include "core/base/statistics/time_changes.h"
#include "core/base/verdict.h"
#include "core/history/measurements.h"

namespace covey {

struct TimeChange : SeriesChange {
    /// The machine's own speed changed in the same way, by at least half as much.
    bool byMachine = false;
    /// A run from here on is a baseline.
    bool accepted = false;
    /// The last run alone is slower, and not by so much that it could not be a spike.
    bool unconfirmed = false;

    bool isOpen() const { return !accepted && !byMachine; }
};

struct Trend {
    TimeSeries series;
    std::vector<TimeChange> changes;
    /// How many times slower it still is through confirmed changes that are neither accepted nor the machine's.
    double slowdown = 1;
    /// Passed, Failed or Inconclusive.
    Verdict verdict = Verdict::Passed;
    Message why;

    /// It is inconclusive because its latest time alone tells another story.
    bool awaitsConfirmation() const
    {
        return verdict == Verdict::Inconclusive && !changes.empty() && (slowdown > 1 || changes.back().unconfirmed);
    }
};

/// Judges series that belong together, such as a suite's. The more they are, the surer a change has to be.
class TrendJudge {
public:
    /// Less than `leastNanoseconds` is no change.
    explicit TrendJudge(double leastNanoseconds)
        : m_leastNanoseconds(leastNanoseconds)
    {
    }

    /// Shows it each series, before any is judged.
    void survey(std::span<const double> nanoseconds);
    Trend judge(TimeSeries series) const;

private:
    bool isCredible(const SeriesChange& change) const;

    double m_leastNanoseconds;
    std::size_t m_series = 0;
    /// The height of each spike that there was, as a factor, and one over the length of its series.
    std::vector<std::pair<double, double>> m_spikes;
};

std::vector<double> columnOf(std::span<const MeasuredTime> times, double MeasuredTime::* member);

} // namespace covey
