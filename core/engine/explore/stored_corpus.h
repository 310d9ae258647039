#pragma once

#include "core/engine/explore/strategy.h"
#include "core/model/step/trace_player.h"

namespace covey {

/// Plays ExploreOptions::corpus, a trace for each episode and as far as the agent still allows it. What the feedback
/// then keeps is the corpus again, for today's code.
class StoredCorpus final : public Strategy {
public:
    using Strategy::Strategy;

    bool hasWork() const { return !context().unplayed.empty(); }

    void beginEpisode() override;
    std::optional<CommandId> pick(std::span<const CommandId> enabled) override;
    void endEpisode(std::uint64_t /*effort*/) override;
    Message aim() const override;

private:
    std::optional<TracePlayer> m_player;
};

} // namespace covey
