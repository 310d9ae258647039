#pragma once

#include "core/features/draft/learn/container.h"

namespace covey {

/// For a cache that pushes out the entry used or added longest ago: a command that checks this on a cache of its own.
/// The model cannot, since reading the entries back after each call may count as using them.
std::optional<DraftCommand> evictionCommand(Prober& prober, const ProbeSubject& subject, const Container& container);

} // namespace covey
