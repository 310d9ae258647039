#pragma once

#include "core/features/draft/learn/c_trials.h"

namespace covey {

/// Whether the call only tells a number or a truth about its one object.
bool isCObserver(const CCall& call);

/// A crash comes of a broken precondition if the call never crashes where that holds, and always where it does not.
/// The call is then kept to it. One that nearly always crashes, or often fails its own assertion, is given an obstacle,
/// and any other crash is left for a run to find. `hasDied` is whether the call has crashed so far. Gives whether the
/// call was changed.
bool learnPrecondition(CTrials& trials, const CLibrary& library, bool hasDied, CCall& call);

} // namespace covey
