#pragma once

#include "core/base/problem.h"
#include "core/results/team/cycle.h"

namespace covey {

inline constexpr std::size_t mostTeamWorkers = 256;

struct TeamOptions {
    std::string folder;
    /// At most one: seconds of work, or a share of what running everything takes.
    std::optional<double> budgetSeconds;
    std::optional<double> budgetShare;
    std::size_t workers = 1;
    /// From the current folder, or from the workspace. Empty means unknown, unless `isUnchanged`.
    std::vector<std::string> changedFiles;
    bool isUnchanged = false;
    team::Shard shard;
    bool interaction = true;
    bool measureCode = true;
    /// For each agent's run.
    std::uint64_t seed = 1;
    std::optional<std::uint64_t> steps = 1'000'000;
    std::optional<double> seconds = 10;
    /// Absent: nothing is read or recorded.
    std::optional<std::string> historyPath;
};

/// From "90", "10m" or "30%".
Result<> setBudget(TeamOptions& options, const std::string& text);

} // namespace covey
