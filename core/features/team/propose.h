#pragma once

#include "core/results/run_report.h"
#include "core/results/team/cycle.h"

namespace covey {

/// What might bring back a member that is out of order, the likeliest first; never nothing. `report` is of its own run,
/// or null. May look into its target.
std::vector<team::ProposedEdit> proposeEdits(const team::Cycle& cycle, team::MemberId member, const RunReport* report);

} // namespace covey
