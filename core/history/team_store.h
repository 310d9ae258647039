#pragma once

#include "core/base/problem.h"
#include "core/results/team/tally.h"

#include <memory>

namespace covey {

/// How much of a team's run is read.
enum class TeamDetail : std::uint8_t { Members, Events };

/// What the history knows of a member from its recent cycles.
struct MemberMemory {
    /// Of its latest cycle.
    std::string digest;
    bool wasOutOfOrder = false;
    /// Of its latest run.
    bool hasRun = false;
    bool failedLast = false;
    double distance = 0;
    std::optional<team::Topics> touches;
    /// As Participant::inputs, and the list that they are in; null if there is no such evidence.
    team::InputIds inputs;
    std::shared_ptr<const std::vector<team::Input>> inputList;
    /// The median of its whole runs that passed.
    std::optional<double> seconds;
    team::Topics faulty;
    std::map<std::string, team::HelpRecord> records;
    /// The trace files with which it last helped.
    std::vector<std::string> evidence;
};

/// Members remember so many of their cycles.
inline constexpr int cyclesRemembered = 20;

/// Gives its number.
Result<std::int64_t> storeTeamRun(const std::string& historyPath, const team::Cycle& cycle);
/// The durations to split by: those given, unless another shard of this round has begun in the same history.
Result<std::map<std::string, double>> joinShardRound(const std::string& historyPath, team::Shard shard,
                                                     std::map<std::string, double> seconds);

// These change nothing. A history that does not exist is an empty one.

/// Newest first.
Result<std::vector<team::ListedCycle>> listTeamRuns(const std::string& historyPath, std::size_t limit);
Result<team::Cycle> loadTeamRun(const std::string& historyPath, std::int64_t id);
/// The newest so many, oldest first.
Result<std::vector<team::Cycle>> loadRecentTeamRuns(const std::string& historyPath, std::size_t limit,
                                                    TeamDetail detail);
/// By name.
Result<std::map<std::string, MemberMemory>> recallTeam(const std::string& historyPath);
/// The agent of that file as it left its latest cycle, if it was ever in one.
Result<std::optional<team::Participant>> latestPartOf(const std::string& historyPath, const std::string& file);

} // namespace covey
