#pragma once

#include "core/results/stored_run.h"

namespace covey {

// Looking into a history. These change nothing, and a history that does not exist reads as an empty one.

/// For a history that the user named, where a missing file is a typing mistake.
Result<> checkHistoryExists(const std::string& historyPath);

struct RunList {
    /// Newest first.
    std::vector<RunSummary> runs;
    /// How many match, whatever the limit.
    std::uint64_t total = 0;
};

Result<RunList> listRuns(const std::string& historyPath, const RunFilter& filter, std::size_t limit);
/// The same without counting the rest, going on after the run `after`.
Result<std::vector<RunSummary>> runsPage(const std::string& historyPath, const RunFilter& filter, std::size_t limit,
                                         const RunSummary* after = nullptr);

/// What runs can be picked by. Empty if the history cannot be read.
struct FilterChoices {
    std::vector<std::string> agents;
    std::vector<std::string> tags;
};

FilterChoices filterChoices(const std::string& historyPath);

/// A name is a run's number, its UUID or the first eight or more characters of that, or "last".
Result<std::vector<std::int64_t>> findRuns(const std::string& historyPath, std::span<const std::string> names);
/// Without their failures' traces.
Result<std::vector<StoredRun>> loadRuns(const std::string& historyPath, std::span<const std::int64_t> runs);

/// How each of these agents stands, by name. One that never ran, or whose latest run did not finish, is left out.
std::map<std::string, Verdict> latestVerdicts(const std::string& historyPath, std::span<const std::string> agents);

/// Most recently seen first.
Result<std::vector<FailureGroup>> failuresByCause(const std::string& historyPath,
                                                  const std::optional<std::string>& agent, std::size_t limit);

struct StoredFailure {
    std::shared_ptr<const Agent> agent;
    Finding finding;
};

/// With its trace.
Result<StoredFailure> latestFailureOf(const std::string& historyPath, const FailureGroup& group);

/// Over the newest runs that match, by default 500. If the filter names no agent, it is that of the newest.
Result<CoverageOverRuns> pairsOverRuns(const std::string& historyPath, RunFilter filter,
                                       std::optional<std::uint64_t> limit = {});

} // namespace covey
