#pragma once

#include "core/model/agent/agent.h"

namespace covey {

/// The agent's pure model for SPIN: one process, with one indivisible step for each command. What `verify --on model`
/// checks becomes assertions. Code that Promela cannot express is refused, with its place.
Result<std::string> writePromela(const Agent& agent);

} // namespace covey
