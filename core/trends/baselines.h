#pragma once

#include "core/history/measurements.h"
#include "core/supervisor/run_report.h"
#include "core/timing/judge_timing.h"

namespace covey {

/// For each command: its last twenty passing runs in that setting, since the baseline if there is one.
TimeBaselines baselinesOf(std::span<const TimeSeries> series, const RunSetting& setting,
                          std::int64_t startedBefore = INT64_MAX);

///  None if the agent expects no `learned` time, or the history cannot be
/// read.
TimeBaselines recallBaselines(const Agent& agent, const std::string& historyPath);
/// Of a stored run. If that fails, the report gets a warning.
void storeMachineSpeed(RunReport& report, const std::string& historyPath);

} // namespace covey
