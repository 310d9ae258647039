#pragma once

#include "core/features/draft/learn/c_trials.h"

namespace covey {

/// The prototypes of the native driver's functions that ownership is learned with.
Lines heapWatchPrototypes();

/// Finds what the named calls make, lend, take over and free, and corrects the library by it. The calls that are
/// understood become the trials' preparations. Gives the names of those that crashed or hung.
std::set<std::string> learnOwnership(CTrials& trials, const std::set<std::string>& names, CLibrary& library);

} // namespace covey
