#pragma once

#include "core/features/timing/judge_timing.h"
#include "core/results/run_report.h"

namespace covey {

struct RunSetting;

/// For each command: its last twenty passing runs in that setting, since the baseline if there is one.
TimeBaselines baselinesOf(std::span<const TimeSeries> series, const RunSetting& setting,
                          std::int64_t startedBefore = INT64_MAX);

/// What a run that has just ended is held to. None if the agent expects no `learned` time, or the history cannot be
/// read.
TimeBaselines recallBaselines(const RunReport& report, const std::string& historyPath);
/// Of a stored run. If that fails, the report gets a warning.
void storeRunConditions(RunReport& report, const std::string& historyPath);

/// Makes later times be held to those from this point on. `which` is a run as History::findRun() takes it, "cycle:N"
/// for a cycle of tests, or "last" for the newest of both.
Result<> acceptBaseline(const std::string& historyPath, const std::string& which);

} // namespace covey
