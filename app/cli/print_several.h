#pragma once

#include "core/results/batch_report.h"

namespace covey {

/// As soon as it has ended. With `json`, only its warnings.
void printOneOfSeveral(const RunReport& report, bool json);
void printSeveral(const BatchReport& batch, bool json);

} // namespace covey
