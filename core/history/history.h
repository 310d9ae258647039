#pragma once

#include "core/history/access.h"
#include "core/results/stored_run.h"

#include <functional>

namespace covey {

class Database;
class Recording;

/// What earlier runs of an agent hand to the next.
struct Memory {
    std::vector<Trace> failures;
    std::string learned;
};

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

/// Whether a loaded run's findings have their trace, events and details, which can be very long. Its recordings
/// reach any step without them.
enum class Traces : std::uint8_t { Read, Skip };

/// Told how many of how many are done. Returning false stops the work, and keeps what is done.
using Progress = std::function<bool(std::uint64_t done, std::uint64_t total)>;

/// The stored runs. One History is for one thread at a time; any number may be open on a file, in any processes.
/// Runs are added by a Recorder.
class History {
public:
    static Result<History> open(const std::string& path, HistoryAccess access = HistoryAccess::Read);
    History(History&&) noexcept;
    ~History();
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

    Result<StoredRun> load(std::int64_t run, Traces traces = Traces::Read);
    /// Has a connection of its own, so it may outlive this.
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

private:
    explicit History(std::unique_ptr<Database> database);

    std::unique_ptr<Database> m_database;
};

} // namespace covey
