#pragma once

#include "core/features/draft/learn/construction.h"

namespace covey {

/// A command for each member that takes some arguments, with nothing to check yet but its exceptions, and the state and
/// the reset that they need. `opening` makes `self`, or is empty for free functions.
DraftModel findCommands(Prober& prober, const ProbeSubject& subject, const Lines& opening);

/// A statement that makes a few of the commands' calls at random.
std::string warmUpOf(const DraftModel& model);

} // namespace covey
