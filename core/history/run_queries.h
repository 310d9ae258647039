#pragma once

#include "core/history/database.h"
#include "core/results/stored_run.h"

namespace covey {

// These belong inside Database::read() or write().

/// Newest first.
std::vector<RunSummary> selectRuns(Database& database, const RunFilter& filter, std::size_t limit,
                                   const RunSummary* after = nullptr);
/// Oldest first.
std::vector<std::int64_t> selectRunIds(Database& database, const RunFilter& filter);
std::uint64_t countSelectedRuns(Database& database, const RunFilter& filter);
/// Refuses if there is no such run.
RunSummary selectRun(Database& database, std::int64_t run);
Marks selectMarks(Database& database, std::int64_t run, RecordingIndex recordingIndex);

} // namespace covey
