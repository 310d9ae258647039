#pragma once

#include "core/history/measurements.h"
#include "core/statistics/change_points.h"
#include "core/supervisor/run_report.h"
#include "core/timing/judge_timing.h"

namespace covey {

inline constexpr std::size_t trendRunLimit = 2000;

struct TimeChange : ChangePoint {
    /// The machine's own speed changed in the same way, by at least half as much.
    bool byMachine = false;
    /// A run from here on is a baseline.
    bool accepted = false;
};

struct Trend {
    TimeSeries series;
    std::vector<TimeChange> changes;

    /// How many times slower it still is through changes that are neither accepted nor the machine's.
    double slowdown() const;
    bool isRegression() const { return slowdown() > 1.05; }
};

Trend trendOf(TimeSeries series);
/// Worst first.
std::vector<Trend> findTrends(std::vector<TimeSeries> series);

/// For each command: its last twenty passing runs, since the baseline if there is one.
TimeBaselines baselinesOf(std::span<const TimeSeries> series, std::int64_t startedBefore = INT64_MAX);

/// None if the agent expects no `learned` time, or the history cannot be read.
TimeBaselines recallBaselines(const Agent& agent, const std::string& historyPath);
/// Of a stored run. If that fails, the report gets a warning.
void storeMachineSpeed(RunReport& report, const std::string& historyPath);

} // namespace covey
