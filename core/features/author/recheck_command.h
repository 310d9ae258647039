#pragma once

#include "core/base/text_edit.h"
#include "core/model/agent/read_agent.h"

namespace covey {

/// The problems after an edit that stays within one command of a large agent, found by compiling that command alone.
/// Absent for any other edit. What depends on several commands, such as where a handle comes from, needs a whole check.
std::optional<std::vector<Problem>> recheckCommand(const AgentSource& source, const Json& before, const Json& after,
                                                   const TextEdit& edit, std::vector<Problem> problems);

} // namespace covey
