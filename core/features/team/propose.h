#pragma once

#include "core/results/run_report.h"
#include "core/results/team/cycle.h"

namespace covey {

/// Edits that might repair a member that is out of order, the likeliest first, and at least one. `report` is of its own
/// run, or null. This may start its target, to see what functions that has.
std::vector<team::ProposedEdit> proposeEdits(const team::Cycle& cycle, team::MemberId member, const RunReport* report);

} // namespace covey
