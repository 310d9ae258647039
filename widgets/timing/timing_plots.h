#pragma once

#include "core/features/timing/trends/timing_overview.h"
#include "widgets/common/latest_job.h"
#include "widgets/views/chart.h"

namespace covey {

/// What to give a Chart.
struct Plot {
    ChartAxis x;
    ChartAxis y;
    std::vector<ChartSeries> series;
    std::vector<ChartMarker> markers;
};

/// Each call's time against "step" or any expression over the state, with the fit and what is expected. Slow.
/// The points of the series at `callSeries` are in the order of the command's samples.
Result<Plot> plotCalls(const TimingOverview& data, const TimingRow& row, const std::string& against,
                       const Voided& voided);
inline constexpr int callSeries = 1;

/// `other` may be null.
Plot plotDistribution(const TimeHistogram& times, const QString& name, const TimeHistogram* other,
                      const QString& otherName);
/// The points of each named series are in the order of the trend's times.
Plot plotTrend(const Trend& trend);
Plot plotMemory(const TimeSamples& samples);

} // namespace covey
