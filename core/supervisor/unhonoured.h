#pragma once

#include "core/agent/agent.h"

namespace covey {

/// A warning for each of the agent's fields that is checked but has no effect on a run.
std::vector<Message> unhonouredFields(const Agent& agent);

} // namespace covey
