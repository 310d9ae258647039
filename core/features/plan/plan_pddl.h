#pragma once

#include "core/features/plan/plan_report.h"

namespace covey {

/// Reads the two files, grounds them and plans.
Result<PlanReport> planPddl(const std::string& domain, const std::string& problem,
                            const planning::PlanOptions& options);
/// An action to a line, as planning competitions have it.
std::string planFileText(const PlanReport& report);

} // namespace covey
