#pragma once

#include "core/results/quality_report.h"

namespace covey {

/// The keys that qualities add to "a run": `best`, `evaluations`, `qualities`, `front` and `generations`.
std::vector<NamedValue> qualityJson(const QualityReport& report);

} // namespace covey
