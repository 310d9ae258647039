#pragma once

#include "core/base/verdict.h"
#include "core/model/progress/explore_options.h"
#include "core/model/progress/goals.h"
#include "core/model/step/step_detail.h"
#include "core/results/command_timing.h"

#include <set>

namespace covey {

struct FeedbackProgress;
struct QualityReport;

struct MeasuredCode;
struct SuiteRun;

/// A failure, with the way to it.
struct Finding {
    Failure failure;
    std::uint64_t foundAtStep = 0;
    /// The failing episode's number, and how many steps it had.
    std::uint64_t episode = 0;
    std::uint64_t originalSteps = 0;
    /// Shrunk.
    Trace trace;
    /// Its journal, for a RecordedPlayer.
    std::string events;
    /// Its reset, then each step, then its teardown if that is what failed. In a trace of more than
    /// 2,000 steps, all but the last 100 have only their command, draws and locals.
    std::vector<StepDetail> details;
    /// In how many replays it failed again, out of how many. The first three have a fresh target each.
    int repeats = 0;
    int replays = 0;
    /// Shrinking ran out of time, or was stopped.
    bool shrinkingCutShort = false;
    /// How many earlier steps of the run passed with its command, or with any if an invariant failed; and how many
    /// simpler traces with such a step passed in shrinking. A history keeps neither.
    std::uint64_t passedSteps = 0;
    std::uint64_t passedSimplerTraces = 0;

    bool reproducible() const { return replays > 0 && repeats == replays; }
    /// What Failure::isRepeatable is set from.
    bool traceRepeatsIt() const { return repeats == replays && !failure.isOfWholeRun(); }
};

/// Some of what the target wrote. In a run at full speed, `step` is where the run was when it was read.
struct OutputPiece {
    std::uint64_t step = 0;
    bool isError = false;
    std::string text;
};

struct RunReport {
    std::shared_ptr<const Agent> agent;
    /// In the history; absent if it was not stored.
    std::optional<std::int64_t> runId;
    std::uint64_t seed = 0;
    /// "adaptive", "random", "evolve", "replay", or "manual" if the engineer chose any step.
    std::string strategy;
    Verdict verdict = Verdict::Passed;
    /// If it is inconclusive: what is missing, and what to do.
    Message why;
    /// Empty unless the agent has checks and none was reached. Whether that is a shortfall is for the caller to say.
    Message unchecked;
    /// The user stopped it.
    bool stopped = false;
    /// Without start-up, pauses and shrinking.
    double seconds = 0;
    CoverageCounts counts;
    Feasibility feasibility;
    std::vector<GoalProgress> goals;
    /// More than one only with `keepGoing`.
    std::vector<Finding> findings;
    /// Only with RunOptions::keepLastEpisode.
    Trace lastEpisode;
    /// Why it is out of order.
    std::optional<Problem> problem;
    /// The last 64 KB of each stream in the last episode, and whether more was dropped.
    std::vector<OutputPiece> output;
    bool outputDropped = false;
    /// Fields that the run did not honour, a history that could not be written, and the like.
    std::vector<Message> warnings;
    /// What the strategy found out, for ExploreOptions::learned.
    std::string learned;
    /// The traces that earned feedback, with those of earlier runs. Absent if the run did not steer by any.
    std::optional<std::vector<Trace>> corpus;
    /// Null likewise. A history keeps only its last point.
    std::shared_ptr<const FeedbackProgress> feedback;
    /// How many workers explored at once; 0 if that is not known.
    std::size_t jobs = 0;
    /// By command. Empty for a replay, and for a run read from the history.
    std::vector<CommandTiming> timing;
    /// What a fixed piece of work took on the target's thread; 0 if that is not known.
    double referenceNanoseconds = 0;
    /// What slowed the target, other than coverage: "AddressSanitizer", "a debugger", "slow motion"...
    std::set<std::string> instruments;
    /// Null unless the target's code was measured.
    std::shared_ptr<const MeasuredCode> code;
    /// Null unless the agent is a suite.
    std::shared_ptr<const SuiteRun> suite;
    /// How far its `maximize` and `minimize` goals went. Null without any, and for a run read from the history.
    std::shared_ptr<const QualityReport> quality;
};

/// Derives the verdict from `findings`, `problem`, `stopped` and `why`, in that order.
void settleVerdict(RunReport& report);
Verdict worstVerdict(std::span<const RunReport> reports);

} // namespace covey
