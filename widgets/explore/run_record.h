#pragma once

#include "core/results/run_observer.h"
#include "core/results/stored_run.h"
#include "core/results/suite_run.h"

namespace covey {

/// All that the Explore page knows of an agent's latest run: before it starts, as it goes, and afterwards.
struct RunRecord {
    std::shared_ptr<const Agent> agent;
    /// As Runnable::hasTests(): the page then shows tests in place of steps.
    bool hasTests = false;
    RunOptions options;
    bool started = false;
    /// The latest; of its `counts`, only steps and episodes.
    Snapshot snapshot;
    std::shared_ptr<const CoverageCounts> counts = std::make_shared<CoverageCounts>();
    /// The last few steps, for when the user comes back from another agent.
    std::vector<StepDetail> tail;
    double stepsPerSecond = 0;
    std::shared_ptr<const RunReport> report;
    /// A short run of the other strategy.
    std::shared_ptr<const RunReport> comparison;
    /// Where it is being stored, and as which run once that is known.
    std::optional<std::string> historyPath;
    std::optional<std::int64_t> runId;
    Marks marks;

    /// Null until its tests are listed.
    std::shared_ptr<const SuiteRun> suite() const { return report ? report->suite : snapshot.suite; }
    /// Null unless the run steers by any.
    const FeedbackProgress* feedback() const { return report ? report->feedback.get() : snapshot.feedback.get(); }
    bool isRunning() const { return started && !report; }
    bool isSteerable() const { return isRunning() && snapshot.phase <= RunPhase::Paused && !hasTests; }
};

} // namespace covey
