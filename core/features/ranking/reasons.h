#pragma once

#include "core/features/ranking/change.h"
#include "core/features/ranking/learner.h"

namespace covey {

/// What weighs most in a test's case, in plain words. The test was in the learner's latest estimate().
Message reasonFor(const FailureLearner& learner, TestId test, const Nearness& nearness, bool isAgent);

} // namespace covey
