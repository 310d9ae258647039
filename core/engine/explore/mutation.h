#pragma once

#include "core/engine/explore/genome_player.h"

namespace covey {

/// Plays mutants of the corpus's tests. An episode may begin only while the corpus has work.
class Mutation final : public GenomePlayer {
public:
    using GenomePlayer::GenomePlayer;

    void beginEpisode() override { play(context().corpus.next(mutator(random()), random())); }
    void endEpisode(std::uint64_t /*effort*/) override
    {
        context().corpus.collect(Feedback::Scope::Episodes, context().recorder.test());
    }
    Message aim() const override { return context().corpus.aim(); }
};

} // namespace covey
