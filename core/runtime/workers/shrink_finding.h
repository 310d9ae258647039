#pragma once

#include "core/results/run_observer.h"
#include "core/runtime/workers/worker_pool.h"

namespace covey {

/// Shrinks a finding that has its failure and its whole episode, and tries whether it repeats on fresh targets.
/// `snapshot` is the run as it stood, to which the progress is added.
void shrinkAndConfirm(Finding& finding, WorkerPool& pool, double shrinkSeconds, RunObserver& observer,
                      Snapshot snapshot);

} // namespace covey
