#pragma once

#include "core/results/run_observer.h"
#include "core/runtime/workers/worker_pool.h"

namespace covey {

/// Shrinks a finding that has its failure and its whole episode, and tries whether it repeats on fresh targets.
/// `snapshot` is the run as it stood, to which the progress is added.
/// With `mayChangeCommand`, the shortest way to a broken invariant may end in another command.
void shrinkAndConfirm(Finding& finding, WorkerPool& pool, double shrinkSeconds, RunObserver& observer,
                      Snapshot snapshot, bool mayChangeCommand = false);

} // namespace covey
