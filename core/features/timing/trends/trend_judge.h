#pragma once

#include "core/results/trend.h"

namespace covey {

/// Judges series that belong together, such as a suite's. The more they are, the surer a change has to be.
class TrendJudge {
public:
    /// Less than `leastNanoseconds` is no change.
    explicit TrendJudge(double leastNanoseconds)
        : m_leastNanoseconds(leastNanoseconds)
    {
    }

    /// Call this with each series before judging any: it counts them and their spikes.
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
