#pragma once

#include "core/features/draft/learn/container.h"

namespace covey {

/// Finds what each member takes and which laws it keeps, on fresh containers with a few entries.
DraftModel modelContainer(Prober& prober, const ProbeSubject& subject, Container container);

} // namespace covey
