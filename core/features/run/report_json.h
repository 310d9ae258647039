#pragma once

#include "core/results/run_report.h"

namespace covey {

/// "A run", as the command line prints it with `--json`.
Value reportJson(const RunReport& report);
Value findingJson(const Agent& agent, const Finding& finding);

/// A run with no goal that it honours has met none.
bool metItsGoals(const RunReport& report);

} // namespace covey
