#pragma once

#include "core/supervisor/proving_ground.h"

namespace covey {

/// Shrinks a finding that has its failure and its whole episode, and tries whether it repeats on fresh targets.
/// `snapshot` is the run as it stood, to which the progress is added.
void investigate(Finding& finding, ProvingGround& ground, double shrinkSeconds, RunObserver& observer,
                 Snapshot snapshot);

} // namespace covey
