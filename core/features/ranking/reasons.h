#pragma once

#include "core/features/ranking/change.h"
#include "core/features/ranking/learner.h"

namespace covey {

/// The factor that weighs most in a test's chance of failing, in plain words. The test was in the learner's latest
/// estimate().
Message reasonFor(const FailureLearner& learner, TestId test, const Nearness& nearness, bool isAgent);

} // namespace covey
