#pragma once

#include "core/history/history.h"

namespace covey {

enum class RunsFormat : std::uint8_t {
    Database, ///< A history of its own, with all that is stored of each run
    Json, ///< summaryJson() of each
    Csv,
};

/// By the file's suffix; a database unless that is .json or .csv.
RunsFormat runsFormatOf(const std::string& path);

/// Quoted, and with an apostrophe before what a spreadsheet would take for a formula.
std::string csvText(std::string_view text);
/// "2024-05-17T09:30:00Z"
std::string utcText(std::int64_t milliseconds);
Value summaryJson(const RunSummary& run);
/// `{"runs": [...]}`, a run a line.
std::string summariesJson(std::span<const RunSummary> runs);
std::string summariesCsv(std::span<const RunSummary> runs);

/// Gives the number of runs. A database that exists is added to; any other file is replaced.
Result<std::uint64_t> exportRuns(History& history, const RunFilter& filter, RunsFormat format, const std::string& path,
                                 const Progress& progress = {});

/// Makes the history at `path` if need be. A source that cannot be opened is refused before anything is written.
Result<MergeCounts> mergeHistories(const std::string& path, std::span<const std::string> sources,
                                   const Progress& progress = {});

} // namespace covey
