#pragma once

#include "core/features/team/protocol/what_if.h"
#include "core/results/team/tally.h"

namespace covey {

// These change nothing. A history that does not exist is an empty one.

/// The newest few hundred, newest first.
Result<std::vector<team::ListedCycle>> listStoredCycles(const std::string& historyPath);
Result<team::Cycle> loadStoredCycle(const std::string& historyPath, std::int64_t id);

struct RecentCycles {
    /// Oldest first.
    std::vector<team::Cycle> cycles;
    /// Learned from those. It has no members if there are none.
    team::TeamModel model;
};

Result<RecentCycles> learnFromRecentCycles(const std::string& historyPath);

} // namespace covey
