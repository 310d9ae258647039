#pragma once

#include "core/results/run_observer.h"
#include "core/runtime/workers/worker_pool.h"

namespace covey {

/// How often, and for how long, a trace that fails only sometimes is tried before it counts as passed.
inline constexpr int mostFlakyTries = 2000;
inline constexpr double flakyTriesSeconds = 3;

struct ShrinkOptions {
    /// With 0 it is only confirmed.
    double seconds = 0;
    /// The shortest way to a broken invariant may end in another command.
    bool mayChangeCommand = false;
    /// Commands never to run.
    std::vector<std::string> skip;
    /// The journals of the episodes that its target had been through before, in case it needs them.
    std::function<std::vector<std::string>()> earlierEpisodes;
};

/// Shrinks a finding that has its failure and its whole episode, and tries whether it repeats on fresh targets.
/// `snapshot` is the run as it stood, to which the progress is added.
void shrinkAndConfirm(Finding& finding, WorkerPool& pool, const ShrinkOptions& options, RunObserver& observer,
                      Snapshot snapshot);

} // namespace covey
