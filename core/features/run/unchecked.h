#pragma once

#include "core/results/run_report.h"

namespace covey {

/// Makes a run that passed inconclusive if it never came to what the agent was written to check.
void doubtIfUnchecked(RunReport& report);

} // namespace covey
