#pragma once

#include "core/model/agent/agent.h"

namespace covey {

/// All that an agent knows between two steps.
struct ModelState {
    /// As in Agent::state.
    std::vector<Value> variables;
    ModeId mode = 0;
    /// For each commitment: in how many states in a row it has been open.
    std::vector<std::int64_t> clocks;
};

using StateId = std::uint32_t;

/// What the state machine shows: the mode, the enabled commands, and the values of `view`.
struct AbstractState {
    ModeId mode = 0;
    std::vector<CommandId> enabled;
    std::vector<std::string> view;
};

} // namespace covey
