#pragma once

#include "core/model/code/code_options.h"
#include "core/results/block.h"
#include "core/results/branch_point.h"
#include "core/results/run_control.h"
#include "core/results/run_report.h"

namespace covey {

inline constexpr std::size_t mostJobs = 256;

struct RunOptions {
    ExploreOptions explore;
    bool keepGoing = false;
    /// 0 leaves a failure as it was found.
    double shrinkSeconds = 60;
    /// Snapshots come once a frame and carry sampled steps. Without it they come a few times a second, with counts
    /// alone.
    bool watched = false;
    bool keepLastEpisode = false;
    CodeOptions code;
    /// If it is a branch of a stored run.
    std::optional<BranchPoint> parent;
    /// How many workers explore at once, if the target allows it.
    std::size_t jobs = 1;
};

enum class RunPhase : std::uint8_t { Starting, Exploring, Paused, Shrinking, Confirming };

/// A run at one moment.
struct Snapshot {
    RunPhase phase = RunPhase::Starting;
    double seconds = 0;
    CoverageCounts counts;
    /// Null until the model has been searched.
    std::shared_ptr<const Feasibility> feasibility;
    std::vector<GoalProgress> goals;
    /// New since the last snapshot: all of them when paused or slowed, and at full speed the last few in a row.
    /// The last of them has the present state and enabled commands.
    std::vector<StepDetail> recent;
    /// An index into counts.states.
    std::optional<StateId> state;
    /// What the strategy is after, and why.
    Message aim;
    /// The answer to RunControl::propose(), in the one snapshot that follows it.
    std::optional<Proposal> proposal;
    /// While shrinking and confirming: the failure, its length at first and now, and the traces tried.
    std::optional<Failure> failure;
    std::size_t originalSteps = 0;
    std::size_t shrunkSteps = 0;
    std::size_t attempts = 0;
    /// As in RunReport.
    std::shared_ptr<const MeasuredCode> code;
    std::shared_ptr<const SuiteRun> suite;
    std::shared_ptr<const FeedbackProgress> feedback;
};

/// Called on the thread that supervises.
class RunObserver {
public:
    virtual ~RunObserver() = default;
    virtual void onSnapshot(const Snapshot& /*snapshot*/) {}
    /// Each block of the run's journal, in order. Shrinking is no part of it.
    virtual void onBlock(const Block& /*block*/) {}
    /// After each block, from runAgent(), if the agent has `maximize` or `minimize` goals.
    virtual void onQuality(const QualityReport& /*soFar*/) {}
    /// Once, when the run has been given its number in the history. This one comes from another thread.
    virtual void onStored(std::int64_t /*runId*/) {}
};

} // namespace covey
