#pragma once

#include "core/features/draft/learn/construction.h"

namespace covey {

/// A command for each member that takes some arguments, with nothing to check yet but its exceptions, and the state and
/// the reset that they need. `opening` makes `self`, or is empty for free functions. Unless `intDraw` is empty, it is
/// the only draw for a small int.
DraftModel findCommands(Prober& prober, const ProbeSubject& subject, const Lines& opening, const std::string& intDraw);

/// A statement that makes a few of the commands' calls at random.
std::string warmUpOf(const DraftModel& model);

} // namespace covey
