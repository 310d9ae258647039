#pragma once

#include "core/engine/states/plan.h"

namespace covey {

/// A way to a state in which `goal` holds, avoiding the commands marked in `skipped`. It is a shortest one if the
/// model is small; past that, the search follows the goal's comparisons downhill.
std::optional<Plan> seekGoal(const Agent& agent, const Code& goal, const std::vector<bool>& skipped);

/// Likewise to a state in which the command is enabled, and then the command itself.
std::optional<Plan> seekCommand(const Agent& agent, CommandId command, const std::vector<bool>& skipped);

/// Likewise to a state that breaks an invariant or a commitment, as far as the model alone can tell.
std::optional<Plan> seekViolation(const Agent& agent, const std::vector<bool>& skipped);

} // namespace covey
