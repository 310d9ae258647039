#pragma once

#include "core/features/plan/search/contract_task.h"
#include "core/model/value/value.h"

namespace covey::java {

/// The contract as an agent without a target: a variable of the state for each field, and a command for each method.
/// Integers keep within their domains, so that the model is finite.
Value agentOf(const planning::Contract& contract, const planning::Domains& domains,
              std::span<const planning::Condition> goal);

} // namespace covey::java
