#pragma once

#include "core/features/ranking/ranking.h"
#include "core/results/team/cycle.h"

namespace covey {

inline constexpr std::size_t mostTeamWorkers = 256;

struct TeamOptions {
    std::string folder;
    /// For the work of all. 100% is no limit, so that nobody is left out because the others took longer than usual.
    std::optional<TimeBudget> budget;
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

} // namespace covey
