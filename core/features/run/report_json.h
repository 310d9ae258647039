#pragma once

#include "core/results/batch_report.h"

namespace covey {

/// "A run", as the command line prints it with `--json`.
Value reportJson(const RunReport& report);
Value batchJson(const BatchReport& batch);
Value findingJson(const Agent& agent, const Finding& finding);

/// The values that a step drew or set, by name.
Value localsJson(const StepDetail& detail);
/// False for a run that has no goals.
bool metItsGoals(const RunReport& report);

} // namespace covey
