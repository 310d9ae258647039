#pragma once

#include "core/engine/explore/genome_player.h"

namespace covey {

/// The share of an adaptive run that drives its qualities: for each goal in turn, it varies one of the few tests that
/// have gone furthest.
class Ascent final : public GenomePlayer {
public:
    using GenomePlayer::GenomePlayer;

    void beginEpisode() override;
    void endEpisode(std::uint64_t effort) override;
    Message aim() const override;

private:
    struct Elite {
        TestGenome genome;
        double cost = 0;
    };

    /// By goal, the best first.
    std::vector<std::vector<Elite>> m_elites{goals().size()};
    std::size_t m_goal = 0;
};

} // namespace covey
