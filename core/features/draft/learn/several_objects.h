#pragma once

#include "core/features/draft/learn/construction.h"

namespace covey {

/// For a class that is made in several ways, or whose methods give or take its own objects, as a number's do. The model
/// keeps some of them in `peers`, passes them back in, and goes on with them. Operators get the laws of their protocol.
void keepSeveralObjects(Prober& prober, const ProbeSubject& subject, std::span<const Construction> constructions,
                        bool isObserved, DraftModel& model);

} // namespace covey
