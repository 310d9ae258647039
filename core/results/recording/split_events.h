#pragma once

#include "core/results/recording/retention.h"

namespace covey {

/// Cuts the events of one episode, such as a shrunk trace's, into blocks like a run's, and keeps them all.
/// A trace that shrinking could not shorten may have millions of steps.
BlockChanges splitIntoBlocks(const Agent& agent, std::string_view events);

} // namespace covey
