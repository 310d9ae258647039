#pragma once

#include "core/model/step/stepper.h"

namespace covey {

/// Goes through recorded events again, with the recorded results in place of the target. Runs none of its code.
class RecordedPlayer final : private Driver {
public:
    /// `events` start with a Checkpoint or a Reset, and outlive the player.
    RecordedPlayer(const Agent& agent, std::string_view events);

    /// Plays the next reset, step or teardown; false at the end. A step that the target did not survive is played
    /// as far as it came.
    bool next(StepDetail* detail = nullptr);
    /// Of what was last played.
    StepDetail::Type type() const { return m_type; }
    std::uint64_t steps() const { return m_steps; }
    std::uint64_t episodes() const { return m_episodes; }
    Stepper& stepper() { return m_stepper; }

private:
    Value root() override;
    Reply perform(const Request& request) override;
    void readEntry();

    const Agent& m_agent;
    Stepper m_stepper;
    JournalReader m_reader;
    /// The event that opens the next entry.
    std::optional<Event> m_opening;
    std::vector<Choice> m_draws;
    std::vector<Event> m_replies;
    std::size_t m_nextReply = 0;
    double m_nanoseconds = 0;
    StepDetail::Type m_type = StepDetail::Type::Reset;
    std::uint64_t m_steps = 0;
    std::uint64_t m_episodes = 0;
};

} // namespace covey
