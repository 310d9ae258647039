#pragma once

#include "core/results/stored_run.h"
#include "core/results/upkeep.h"

namespace covey {

enum class RunsFormat : std::uint8_t {
    Database, ///< A history of its own, with all that is stored of each run
    Json, ///< summaryJson() of each
    Csv,
};

/// By the file's suffix; a database unless that is .json or .csv.
RunsFormat runsFormatOf(const std::string& path);

/// "2024-05-17T09:30:00Z"
std::string utcText(std::int64_t milliseconds);
Value summaryJson(const RunSummary& run);
/// `{"runs": [...]}`, a run a line.
std::string summariesJson(std::span<const RunSummary> runs);
std::string summariesCsv(std::span<const RunSummary> runs);

/// Gives the number of runs. A database that exists is added to; any other file is replaced.
Result<std::uint64_t> exportRuns(const std::string& historyPath, const RunFilter& filter, RunsFormat format,
                                 const std::string& path, const Progress& progress = {});

/// Every cycle's results as the CSV that `history import` reads, in pieces or to a file. Both give the number of
/// cycles.
Result<std::uint64_t> writeTestResults(const std::string& historyPath,
                                       const std::function<void(std::string_view)>& write);
Result<std::uint64_t> exportTestResults(const std::string& historyPath, const std::string& path);

} // namespace covey
