#pragma once

#include "core/features/draft/c_calls/c_calls.h"
#include "core/features/draft/learn/dress_rehearsal.h"

namespace covey {

/// If the failure is more likely the draft's fault than the library's, changes the calls so that it cannot recur, and
/// gives true.
bool avoidMisuse(const RehearsedFailure& rehearsed, CLibrary& library);

} // namespace covey
