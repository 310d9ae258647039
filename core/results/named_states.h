#pragma once

#include "core/model/progress/coverage.h"

namespace covey {

/// What its `view` gives, with text as plain words: "partly filled", "size(q) = 3". Empty without a view.
std::string viewName(const Agent& agent, const AbstractState& state);

/// The states and transitions to draw.
struct NamedStates {
    /// A state has the commands that were enabled in any that it stands for.
    CoverageCounts counts;
    /// By the run's own id. It stays the same as the run goes on.
    std::vector<StateId> idOf;
};

/// A `view` that gives text names the states, so those of one name and mode are one, whichever commands they enable.
NamedStates namedStatesOf(const CoverageCounts& counts);

} // namespace covey
