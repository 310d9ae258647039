#pragma once

#include "core/features/draft/learn/draft_model.h"
#include "core/features/draft/learn/prober.h"

namespace covey {

/// From what the observers gave in these episodes of the model: invariants, what each command does to them, the states
/// in which it is refused, and a view. Unless it `isSteady`, an object may change between two calls.
void mineLaws(const std::vector<ProbedEpisode>& episodes, bool isSteady, DraftModel& model);

} // namespace covey
