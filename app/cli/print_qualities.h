#pragma once

#include "core/results/run_report.h"

namespace covey {

/// How far each `maximize` and `minimize` goal went. After evolving, also the hardest test and the Pareto front.
void printQualities(const RunReport& report);

} // namespace covey
