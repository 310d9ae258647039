#pragma once

#include "core/model/agent/agent.h"

#include <memory>

namespace covey {

/// One draw of a test, with the range in which it may change.
struct Gene {
    /// Without its options, which do not outlive the draw.
    Draw draw;
    /// Of a string; null if it has none.
    Value alphabet;
    Value value;
};

/// An episode in the form that can be mutated: the draws of its reset, and its steps with their draws.
/// It need not be playable as it stands. Missing draws are made at random, and a step whose command is not enabled is
/// replaced by a random one.
struct TestGenome {
    /// Stands for a command that is still to be chosen.
    static constexpr CommandId anyCommand = UINT32_MAX;

    struct Step {
        CommandId command = anyCommand;
        std::vector<Gene> genes;
    };

    std::vector<Gene> reset;
    std::vector<Step> steps;
};

/// A test's reset and its first so many steps.
struct Prefix {
    std::shared_ptr<const TestGenome> test;
    std::size_t steps = 0;
};

/// The reset of `rest`, the steps of `start`, and then those of `rest`. So a deep state costs no copy of the way there.
struct Mutant {
    Prefix start;
    TestGenome rest;
};

} // namespace covey
