#pragma once

#include "core/features/plan/search/states.h"

namespace covey::planning {

/// Escapes a plateau: reaches the open goals one at a time, each in the part of the task that is relevant to it.
/// A goal's plan may undo another goal once. If it does so again, or puts it out of reach, the two are planned
/// together. Returns the steps to the state with the most goals that it found within about `work`.
Steps gainGoals(const Strips& task, const Word* start, Budget& budget, std::uint64_t work);

} // namespace covey::planning
