#pragma once

#include "core/model/agent/agent.h"

namespace covey {

/// An `assert` may assign, to name a part of a result. An assignment there that no later assertion reads is a
/// mistyped `==`, and checks nothing. This finds those, and comparisons in other fields whose result is not used.
std::vector<Problem> findIdleAssertions(const Agent& agent);

} // namespace covey
