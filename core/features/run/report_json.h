#pragma once

#include "core/results/batch_report.h"

namespace covey {

/// "A run", as the command line prints it with `--json`.
Value reportJson(const RunReport& report);
Value batchJson(const BatchReport& batch);
Value findingJson(const Agent& agent, const Finding& finding);

Value namedValuesJson(std::span<const NamedValue> values);
/// False for a run that has no goals.
bool metItsGoals(const RunReport& report);

} // namespace covey
