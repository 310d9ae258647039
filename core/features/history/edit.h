#pragma once

#include "core/results/stored_run.h"
#include "core/results/upkeep.h"

namespace covey {

// Changing a history, and looking after it.

Result<> tagRuns(const std::string& historyPath, std::span<const std::int64_t> runs, std::span<const std::string> tags,
                 bool present);
/// An empty mark removes that step's.
Result<> markSteps(const std::string& historyPath, std::int64_t run, RecordingIndex recordingIndex, const Marks& marks);

/// Runs that went, and runs that stayed.
struct Removal {
    std::uint64_t removed = 0;
    std::uint64_t kept = 0;
};

/// Those that are still being recorded are kept.
Result<Removal> deleteRuns(const std::string& historyPath, std::span<const std::int64_t> runs);

/// With neither limit: older than 30 days, and beyond the newest 100.
struct PruneRequest {
    std::optional<double> olderThanDays;
    std::optional<std::uint64_t> keepNewest;
    std::optional<std::string> agent;
    /// Only counts.
    bool isDryRun = false;
};

/// `kept` counts all the runs that are left. A history that does not exist is not made.
Result<Removal> pruneHistory(const std::string& historyPath, const PruneRequest& request,
                             const Progress& progress = {});

/// Makes the history if need be. A source that cannot be opened is refused before anything is written.
Result<MergeCounts> mergeHistories(const std::string& historyPath, std::span<const std::string> sources,
                                   const Progress& progress = {});

/// Checks the file, and reads every run to its end.
Result<HistoryCheck> checkHistory(const std::string& historyPath, const Progress& progress = {});

} // namespace covey
