#pragma once

#include "core/features/team/roster.h"
#include <functional>

namespace covey {

/// Adds the tests of one run of a suite to those of another.
void addSuitePart(RunReport& whole, const RunReport& part);

/// A report for each agent or suite that ran or is out of order, with the verdict that the cycle gives it. `ownRunOf`
/// gives null for a member that has not run.
std::vector<RunReport> reportsOfMembers(const team::Cycle& cycle, const Roster& roster,
                                        const std::function<const RunReport*(team::MemberId)>& ownRunOf);

} // namespace covey
