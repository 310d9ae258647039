#pragma once

#include "core/model/agent/agent.h"

#include <functional>

namespace covey {

/// Visits each line that may call the target, with the slots that may by then hold something that the target gave.
/// The order is: reset, each command, the modes' assertions, the invariants, teardown.
void traceTargetFlow(const Agent& agent,
                     const std::function<void(const Line& line, const std::vector<bool>& fromTarget)>& visit);

bool dependsOnTarget(const Line& line, const std::vector<bool>& fromTarget);

/// Names the statement if an `adapt` reads a result of the target, in which case the agent has no pure model.
Result<> requirePureAdapt(const Agent& agent);

bool readsSlot(std::span<const Line> lines, Slot slot);

} // namespace covey
