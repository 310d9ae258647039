#pragma once

#include "core/results/branch_point.h"
#include "core/results/run_report.h"

#include <array>
#include <map>
#include <variant>

namespace covey {

/// Why a stored run has no verdict.
enum class Unfinished : std::uint8_t {
    Running,
    Interrupted, ///< Its process died
};

struct RunStatus : std::variant<Verdict, Unfinished> {
    using variant::variant;
    bool operator==(const RunStatus&) const = default;
};

/// Those by which runs can be picked, in the order in which they are offered.
inline constexpr std::array<RunStatus, 7> runStatuses
    = {Verdict::Passed,  Verdict::Failed,         Verdict::OutOfOrder, Verdict::Inconclusive,
       Verdict::Stopped, Unfinished::Interrupted, Unfinished::Running};

/// As verdictName(), or "running" or "interrupted".
std::string_view runStatusName(RunStatus status);
std::optional<RunStatus> runStatusNamed(std::string_view name);

/// A line in the list of runs.
struct RunSummary {
    std::int64_t id = 0;
    std::string uuid;
    std::string agent;
    /// Milliseconds since 1970, UTC.
    std::int64_t started = 0;
    RunStatus status = Verdict::Passed;
    std::string strategy;
    std::uint64_t seed = 0;
    std::uint64_t steps = 0;
    /// Fewer, if retention left some out.
    std::uint64_t keptSteps = 0;
    std::uint64_t episodes = 0;
    double seconds = 0;
    std::uint64_t pairsCovered = 0;
    std::uint64_t pairsTotal = 0;
    std::string host;
    std::string commit;
    std::string branch;
    /// The message of its first failure, or why it was out of order or inconclusive.
    std::string headline;
    std::optional<BranchPoint> parent;
    std::vector<std::string> tags;

    bool isFinished() const { return std::holds_alternative<Verdict>(status); }
    std::optional<Verdict> verdict() const
    {
        return isFinished() ? std::optional(std::get<Verdict>(status)) : std::nullopt;
    }
    bool operator==(const RunSummary&) const = default;
};

/// What failures are grouped by.
struct Cause {
    std::string agent;
    std::string kind;
    /// Empty in `reset` and `teardown`.
    std::string command;
    std::string statement;

    bool operator==(const Cause&) const = default;
};

struct FailureGroup {
    Cause cause;
    std::uint64_t failures = 0;
    std::int64_t firstSeen = 0;
    std::int64_t lastSeen = 0;
    std::int64_t firstRun = 0;
    std::string firstCommit;
    std::int64_t lastRun = 0;
    std::string lastCommit;
    /// Of the latest: which of its run's failures it is, its message and the length of its shrunk trace.
    std::size_t number = 0;
    std::string message;
    std::uint64_t steps = 0;
    /// Since then the agent has passed a run that took the command, or a replay of this failure.
    bool passedSince = false;

    bool operator==(const FailureGroup&) const = default;
};

/// Each part that is given must match.
struct RunFilter {
    std::optional<std::string> agent;
    std::optional<RunStatus> status;
    /// As RunSummary::started; `until` is not included.
    std::optional<std::int64_t> since;
    std::optional<std::int64_t> until;
    /// The start of a hash.
    std::optional<std::string> commit;
    std::optional<std::string> tag;
    std::optional<Cause> cause;
    /// Empty: any.
    std::vector<std::int64_t> ids;
    std::vector<std::int64_t> exceptIds;

    bool operator==(const RunFilter&) const = default;
};

/// What the engineer has said of a step.
struct Mark {
    std::string note;
    bool bookmarked = false;

    bool operator==(const Mark&) const = default;
};

/// By step.
using Marks = std::map<std::uint64_t, Mark>;

/// Puts a run's marks on the trace of an episode that began after `stepsBefore` steps.
void addMarks(Trace& trace, const Marks& marks, std::uint64_t stepsBefore);
Marks marksOf(const Trace& trace);
/// What the target wrote in the steps of the shrunk trace.
std::vector<OutputPiece> outputOf(const Finding& finding);

/// Absolute.
std::string agentPath(const Agent& agent);

/// Whether a loaded run's findings have their trace, events and details, which can be very long. Its recordings
/// reach any step without them.
enum class Traces : std::uint8_t { Read, Skip };

struct StoredRun {
    RunSummary summary;
    /// With the agent as it then was. Of an unfinished run: its counts as far as they were stored, and no verdict.
    RunReport report;
};

/// What some runs of one agent covered between them.
struct CoverageOverRuns {
    /// Oldest first; for each, how many pairs it and those before it had covered.
    std::vector<RunSummary> runs;
    std::vector<std::uint64_t> coveredSoFar;
    /// The newest run's. Pairs of commands that it no longer has are left out.
    std::shared_ptr<const Agent> agent;
    Feasibility feasibility;
    /// Summed; they name no steps.
    std::vector<PairCount> pairs;
};

} // namespace covey
