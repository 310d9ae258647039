#pragma once

#include "core/runtime/workers/code_collector.h"
#include "core/runtime/workers/run_journal.h"
#include "core/runtime/workers/worker_pool.h"

namespace covey {

/// What lasts through a run, while its workers come and go.
class RunState {
public:
    RunState(std::shared_ptr<const Agent> given, const RunOptions& runOptions, RunObserver& runObserver,
             RunControl& control, OtherTarget* other);

    const CoverageCounts& counts() const { return journal.coverage().counts(); }
    std::uint64_t stepsLeft() const { return mostSteps - std::min(mostSteps, counts().steps); }
    double secondsLeft() const { return mostSeconds - report.seconds; }

    /// Hands the snapshot to the observer.
    void publish();
    void showPresentState();
    /// A worker's own, whose steps are so many of the run's.
    void addFeedback(FeedbackProgress progress, std::uint64_t stepsBefore, std::size_t workers);

    RunReport report;
    const Agent& agent;
    const RunOptions& options;
    RunObserver& observer;
    WorkerPool pool;
    RunJournal journal;
    CodeCollector code;
    /// What the next workers are given.
    protocol::Explore job;
    /// The speed, which holds for them too.
    std::vector<Order> standingOrders;
    /// The report's problem came while a target was loading.
    bool hasFailedToStart = false;
    std::uint64_t mostSteps;
    double mostSeconds;

    Snapshot snapshot;
    /// Since it was published, and how long that took.
    bool hasChanged = false;
    double publishSeconds = 0;

private:
    std::uint64_t m_discoveries = UINT64_MAX;
};

} // namespace covey
