#pragma once

#include "core/engine/explore/length_schedule.h"
#include "core/engine/explore/strategy.h"

namespace covey {

/// Random walks of many lengths. Some leave out a random part of the commands (swarm testing), which lets the others
/// build up states that a fair mix undoes. Others prefer what has been done least after the same steps in a like state.
class SwarmWalk final : public Strategy {
public:
    using Strategy::Strategy;

    void beginEpisode() override;
    std::optional<CommandId> pick(std::span<const CommandId> enabled) override;
    void endEpisode(std::uint64_t effort) override;
    void loseTrack() override;
    Message aim() const override;

private:
    static constexpr std::size_t visitSlots = std::size_t{1} << 16;

    CommandId pickRarest(std::span<const CommandId> enabled);
    bool hasOutgrown() const;

    LengthSchedule m_lengths;
    std::size_t m_level = 0;
    std::uint64_t m_stepsLeft = 0;
    bool m_seeksRare = false;
    std::vector<float> m_agentWeights = weightsOf(agent());
    std::vector<float> m_weights = m_agentWeights;
    /// Visits, by a hash of the state and the last two steps, plus the command. Collisions do little harm.
    std::vector<std::uint8_t> m_visits = std::vector<std::uint8_t>(visitSlots + commandLimit);
};

/// The weights, with a random part of them made nearly 0.
void leaveSomeOut(std::span<float> weights, Random& random);
ValueSource::Pattern anyPattern(Random& random);

} // namespace covey
