#pragma once

#include "core/engine/states/footprint.h"

namespace covey {

/// All that a search asks and does in a state, each with its footprint. Threads share it.
struct SearchRules {
    SearchRules(const Agent& agent, const CellLayout& layout, bool onlyBoundaries);

    /// See SearchScope.
    bool atBoundaries;

    /// First those that every state must answer with yes; then one for each command, each `reach` goal and each
    /// commitment, starting where the three numbers say.
    std::vector<Question> questions;
    std::size_t firstCommand = 0;
    std::size_t firstGoal = 0;
    std::size_t firstCommitment = 0;
    std::vector<Footprint> ofQuestion;
    /// By command, with the reset last.
    std::vector<Footprint> ofStep;
};

} // namespace covey
