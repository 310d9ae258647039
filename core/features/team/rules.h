#pragma once

#include "core/features/team/protocol/member.h"
#include "core/model/agent/agent.h"

namespace covey {

/// Empty if the agent has no such rule. `lines` are its `ask_when` or its `give_when`.
team::Rule ruleOf(const std::shared_ptr<const Agent>& agent, const Code& lines);

} // namespace covey
