#pragma once

#include "core/base/random.h"
#include "core/engine/feedback/test_genome.h"

namespace covey {

/// From 1 to `most`, with every magnitude as likely.
std::uint64_t anyMagnitude(std::uint64_t most, Random& random);

/// Mostly a small change.
void nudge(Gene& gene, Random& random);
/// It also leaps: a branch gives no hint of how near a number came.
void varyOneGene(std::vector<Gene>& genes, Random& random);

} // namespace covey
