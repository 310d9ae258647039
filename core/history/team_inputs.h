#pragma once

#include "core/history/database.h"
#include "core/results/team/input.h"

namespace covey {

// What a team's members depended on: `team_runs.inputs` lists it once, and `team_members.inputs` has positions in that
// list. What cannot be read gives no evidence, so that the member runs again.

std::string inputListText(std::span<const team::Input> inputs);
/// Empty if one is of a kind that we do not know.
std::vector<team::Input> storedInputList(const std::string& json);

/// As pairs of a first position and a count, since members share long stretches.
std::string inputIdsText(const team::InputIds& ids);
std::optional<team::InputIds> storedInputIds(const std::string& json);

/// Inside Database::write(): keeps the touches and inputs of each member's latest run alone.
void forgetOlderTouches(Database& database);

} // namespace covey
