#pragma once

#include "core/engine/explore/ladder.h"
#include "core/engine/explore/strategy.h"

namespace covey {

/// Episodes of many lengths. Some leave out a random part of the commands, which lets the others build up states
/// that a fair mix undoes; the rest prefer whatever has been done least after the same steps in a like state.
class Wander final : public Strategy {
public:
    explicit Wander(Situation& situation);

    void beginEpisode() override;
    std::optional<CommandId> pick(std::span<const CommandId> enabled) override;
    void endEpisode(std::uint64_t effort) override;
    void loseTrack() override;
    Message aim() const override;

private:
    CommandId pickRarest(std::span<const CommandId> enabled);
    bool hasOutgrown() const;

    Ladder m_ladder;
    std::size_t m_rung = 0;
    std::uint64_t m_stepsLeft = 0;
    bool m_seeksRare = false;
    std::vector<float> m_ownWeights;
    std::vector<float> m_weights;
    /// Visits, by a hash of the situation plus the command. Collisions only blur it.
    std::vector<std::uint8_t> m_visits;
};

/// The weights, with a random part of them made nearly 0.
void leaveSomeOut(std::span<float> weights, Random& random);
ValueSource::Habit anyHabit(Random& random);

} // namespace covey
