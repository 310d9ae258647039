#pragma once

#include "core/model/agent/agent.h"

namespace covey {

/// What a search of the model shows about an agent's commands, with no target.
struct Feasibility {
    /// The search was complete, and nothing in it depended on the target. Otherwise, what is not marked
    /// infeasible may still be.
    bool exact = false;
    /// At [first * commands + second]: shown never to run one after the other. Empty: none is.
    std::vector<bool> infeasiblePairs;
    /// Shown never to be enabled.
    std::vector<CommandId> deadCommands;
    /// Those that may be enabled straight after the reset.
    std::vector<CommandId> enabledAtStart;
    /// States searched, after leaving out the values that no condition depends on.
    std::uint64_t searchedStates = 0;
    /// How many of those have no enabled command, and a shortest way to one.
    std::uint64_t deadEnds = 0;
    std::vector<CommandId> wayToDeadEnd;
    /// How many there are to cover, where a goal asks for them and the search was exact.
    std::optional<std::uint64_t> triples;
    std::optional<std::uint64_t> abstractStates;
    std::optional<std::uint64_t> transitions;
};

} // namespace covey
