#pragma once

#include "core/history/store.h"
#include "core/results/stored_run.h"
#include "core/results/upkeep.h"

namespace covey {

class Recording;

/// What earlier runs of an agent hand to the next.
struct Memory {
    std::vector<Trace> failures;
    std::string learned;
};

/// A trace that an agent keeps because it reached something new, for later runs to go on from.
struct CorpusEntry {
    Trace trace;
    /// What it reached, in the explorer's own form.
    std::string feedback;
};

/// The stored runs. They are added by a Recorder.
class History : public HistoryStore<History> {
public:
    const std::string& path() const;

    /// Newest first, going on after the run `after`.
    Result<std::vector<RunSummary>> runs(const RunFilter& filter, std::size_t limit, const RunSummary* after = nullptr);
    Result<std::uint64_t> countRuns(const RunFilter& filter);
    /// `name` is a run's number, its UUID or the first eight or more characters of that, or "last".
    Result<std::int64_t> findRun(std::string_view name);
    Result<std::vector<std::string>> agents();
    Result<std::vector<std::string>> tags();
    /// Most recently seen first.
    Result<std::vector<FailureGroup>> failureGroups(const std::optional<std::string>& agent, std::size_t limit);
    /// Over the newest `limit` runs that match; the filter names an agent.
    Result<CoverageOverRuns> coverageOverRuns(const RunFilter& filter, std::size_t limit);
    Result<Memory> recall(const Agent& agent);
    /// Oldest first. Entries that are damaged are left out; check() names them.
    Result<std::vector<CorpusEntry>> corpus(const std::string& agent);
    /// An entry takes the place of one with the same choices.
    Result<> changeCorpus(const std::string& agent, std::span<const CorpusEntry> added,
                          std::span<const Trace> removed = {});

    Result<StoredRun> load(std::int64_t run, Traces traces = Traces::Read);
    /// Shares the connection, and may outlive this.
    Result<std::shared_ptr<const Recording>> recording(const StoredRun& run, RecordingIndex recordingIndex);
    Result<Marks> marks(std::int64_t run, RecordingIndex recordingIndex);
    /// The newest run and recording whose shrunk trace this is.
    Result<std::optional<std::pair<std::int64_t, RecordingIndex>>> findTrace(const std::string& agent,
                                                                             const Trace& trace);

    /// Records that the run was a replay of that failure.
    Result<> setReplayed(std::int64_t run, const Failure& failure);
    Result<> setTag(std::span<const std::int64_t> runs, const std::string& tag, bool present);
    /// An empty mark removes that step's.
    Result<> setMarks(std::int64_t run, RecordingIndex recordingIndex, const Marks& marks);
    /// Takes the place of the run's failure of that number, with its marks.
    Result<> replaceFinding(const StoredRun& run, RecordingIndex recordingIndex, const Finding& finding);
    /// Gives how many it removed; a run that is being recorded stays. Returns the space to the file system.
    Result<std::uint64_t> remove(std::span<const std::int64_t> runs, const Progress& progress = {});
    Result<std::vector<std::int64_t>> prunable(const PruneRule& rule);
    /// Applies the rule to what belongs to no run, such as cycles of tests.
    Result<> pruneParts(const PruneRule& rule);
    /// Copies those of the source's runs that match and are not here yet, and the tags and marks of all that match.
    Result<MergeCounts> merge(History& source, const RunFilter& filter = {}, const Progress& progress = {});
    /// Checks the file, and reads every run to its end.
    Result<HistoryCheck> check(const Progress& progress = {});
};

} // namespace covey
