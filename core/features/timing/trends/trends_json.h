#pragma once

#include "core/features/timing/trends/series_changes.h"
#include "core/model/value/value.h"
#include "core/results/trend.h"

namespace covey {

/// As `covey trends --json` prints them.
Value trendsJson(const Trends& all);
Value seriesJson(const SeriesReport& report);

} // namespace covey
