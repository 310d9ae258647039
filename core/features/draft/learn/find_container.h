#pragma once

#include "core/features/draft/learn/container.h"

namespace covey {

/// Looks for a method that adds items and a way to see them again, and then for order, uniqueness and a bound.
std::optional<Container> findContainer(Prober& prober, const ProbeSubject& subject,
                                       std::span<const Construction> constructions);

} // namespace covey
