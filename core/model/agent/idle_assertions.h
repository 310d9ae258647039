#pragma once

#include "core/model/agent/agent.h"

namespace covey {

/// An `assert` may assign, to name a part of a result. This finds the assignments that serve no later assertion, which
/// are `==` mistyped, and would check nothing; and the comparisons elsewhere whose result goes nowhere.
std::vector<Problem> findIdleAssertions(const Agent& agent);

} // namespace covey
