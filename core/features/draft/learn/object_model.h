#pragma once

#include "core/features/draft/learn/construction.h"

namespace covey {

/// For a class that is no container. Its model is a map of what its observers give.
DraftModel modelObject(Prober& prober, const ProbeSubject& subject, std::span<const Construction> constructions);
/// For functions that need no object.
DraftModel modelFunctions(Prober& prober, const ProbeSubject& subject);

} // namespace covey
