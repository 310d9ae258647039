#pragma once

#include "core/base/problem.h"

#include <functional>
#include <optional>

namespace covey {

// What looking after a history takes and gives.

/// Told how many of how many are done. Returning false stops the work, and keeps what is done.
using Progress = std::function<bool(std::uint64_t done, std::uint64_t total)>;

struct MergeCounts {
    std::uint64_t added = 0;
    std::uint64_t alreadyThere = 0;
    /// Still being recorded, and so left for a later merge.
    std::uint64_t running = 0;
    /// One for each run that could not be read.
    std::vector<Problem> problems;
};

/// A run is pruned only if it is both older than this and not among its agent's newest. One that is tagged, has a note
/// or a bookmark, or is the last to show a cause of failure never is.
struct PruneRule {
    std::int64_t startedBefore = 0;
    std::uint64_t keepNewest = 0;
    std::optional<std::string> agent;
};

struct HistoryCheck {
    std::uint64_t runs = 0;
    std::uint64_t interrupted = 0;
    std::vector<Problem> problems;
};

} // namespace covey
