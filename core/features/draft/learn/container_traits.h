#pragma once

#include "core/features/draft/learn/container.h"

namespace covey {

/// Finds the bound, the range of items, the order and the rest of a container that can be filled and read. Gives false
/// if, with other items than the first few, it does not hold what it is given.
bool learnTraits(Prober& prober, const ProbeSubject& subject, std::span<const Construction> constructions,
                 Container& container);

} // namespace covey
