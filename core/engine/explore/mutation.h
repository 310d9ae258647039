#pragma once

#include "core/engine/explore/genome_player.h"

namespace covey {

/// Plays mutants of the corpus's tests. In some it watches the target's comparisons, and then plays the episode again
/// with an operand in the draw that it came from. An episode may begin only while the corpus has work.
class Mutation final : public GenomePlayer {
public:
    using GenomePlayer::GenomePlayer;

    void beginEpisode() override;
    void endEpisode(std::uint64_t effort) override;
    void loseTrack() override;
    Message aim() const override;

private:
    void afterSteps(std::size_t steps) override;

    OperandSolver* m_solver = context().solver.get();
    /// The comparisons of this step and the later ones are watched; 0 stands for the reset.
    std::size_t m_firstWatched = SIZE_MAX;
    std::optional<OperandSolver::Solution> m_solution;
    /// The operand that this episode tries.
    std::optional<Gene> m_tried;
    /// Of the corpus, when the episode began or was last made longer.
    std::uint64_t m_findsAtEnd = 0;
};

} // namespace covey
