#pragma once

#include "core/features/team/roster.h"

namespace covey {

/// Adds the tests of one run of a suite to those of another.
void addSuitePart(RunReport& whole, const RunReport& part);

/// A report for each agent or suite that ran or is out of order, with the verdict that the cycle gives it. `own` has
/// each member's run, or null.
std::vector<RunReport> reportsOfMembers(const team::Cycle& cycle, const Roster& roster,
                                        std::span<const RunReport* const> own);

} // namespace covey
