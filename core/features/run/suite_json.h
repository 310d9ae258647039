#pragma once

#include "core/model/value/value.h"
#include "core/results/suite_run.h"

namespace covey {

/// The `suite` of a run's JSON: the totals, and each test's result.
Value suiteJson(const SuiteRun& run);

} // namespace covey
