#pragma once

#include "core/history/database.h"
#include "core/history/team_store.h"

namespace covey {

// The rows of one team run. These throw as Database's statements do, and refuse rows that make no sense.

/// `origin` is the history whose numbers of runs the cycle holds.
std::int64_t insertTeamRun(Database& database, const team::Cycle& cycle, const std::string& uuid, Database& origin);
team::Cycle selectTeamRun(Database& database, std::int64_t id, TeamDetail detail);

inline constexpr auto teamRunColumns
    = "id, started, seconds, budget NOT NULL, budget, spent, shard, shards, interaction, stopped, changed";
team::CycleSummary readTeamRun(Rows& row);
team::CycleTally selectTally(Database& database, const team::CycleSummary& run);

std::vector<std::string> storedStrings(const std::string& json);
std::vector<team::Evidence> storedEvidence(const std::string& json);

} // namespace covey
