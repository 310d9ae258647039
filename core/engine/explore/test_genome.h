#pragma once

#include "core/base/random.h"
#include "core/model/agent/agent.h"

namespace covey {

/// One draw of a test, with the range in which it may change.
struct Gene {
    /// Without its options, which do not outlive the draw.
    Draw draw;
    /// Of a string; null if it has none.
    Value alphabet;
    Value value;
};

/// A test as evolution sees it: the draws of the reset, which are its environment, and a sequence of steps.
/// It is a wish: draws that it lacks are made at random, and a step that is not enabled gives way to one that is.
struct TestGenome {
    /// Stands for a command that is still to be chosen.
    static constexpr CommandId anyCommand = UINT32_MAX;

    struct Step {
        CommandId command = anyCommand;
        std::vector<Gene> genes;
    };

    std::vector<Gene> environment;
    std::vector<Step> steps;

    /// Of a random length, with all still to be chosen.
    static TestGenome blank(std::size_t mostSteps, Random& random);
    /// One change, mostly a small one.
    void mutate(std::size_t commands, std::size_t mostSteps, Random& random);
    /// Takes about `share` of itself from the other.
    void cross(const TestGenome& other, double share, Random& random);
    std::uint64_t fingerprint() const;
};

} // namespace covey
