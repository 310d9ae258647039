#pragma once

#include "core/base/random.h"
#include "core/engine/feedback/test_genome.h"

namespace covey {

/// Makes new tests from old ones, for the corpus and for `covey evolve`. Each has from 1 to `mostSteps` steps.
struct Mutator {
    std::size_t commands = 0;
    std::size_t mostSteps = 0;
    Random& random;

    /// Of a random length, with every command and draw still to be chosen.
    TestGenome blank() const;
    /// One change anywhere, mostly a small one.
    void mutate(TestGenome& test) const;
    /// Goes to one of the test's last `lastSteps` steps, and there tries several variations of it. The result is for
    /// playing, not for further mutation.
    TestGenome varyEnd(const Prefix& parent, std::size_t lastSteps) const;
    /// Goes on from the parent's end, or changes its way there: a value, a block that is repeated or left out, or steps
    /// of the other. The result too is for playing, and may be of any length.
    Mutant branch(const Prefix& parent, const Prefix& other) const;
    /// Takes about `share` of the test from the other.
    void cross(TestGenome& test, const TestGenome& other, double share) const;
};

} // namespace covey
