#pragma once

#include "core/engine/explore/length_schedule.h"
#include "core/engine/explore/strategy.h"

namespace covey {

/// Drives one number or size of the model up, tries everything there, drains it, and drives it up again: faults of
/// resizing and wrapping around live there. It learns from real steps which commands move it, so it needs no pure
/// model. A command's effect may depend on the height, so before it risks one that has lost height, it looks up what
/// each command did at this very height.
class Climb final : public Strategy {
public:
    explicit Climb(StrategyContext& context);

    /// Whether the model has anything that can grow.
    bool hasVariables() const { return !m_variables.empty(); }
    /// The last episode went higher than any before it.
    bool hasSetRecord() const { return m_hasSetRecord; }

    void beginEpisode() override;
    std::optional<CommandId> pick(std::span<const CommandId> enabled) override;
    void endEpisode(std::uint64_t effort) override;
    Message aim() const override;

private:
    /// What a command has done to a variable, at all heights together.
    struct Effect {
        std::uint32_t uses = 0;
        std::uint32_t rises = 0;
        std::uint32_t falls = 0;
        /// Falls by half of the height or more, such as `clear`.
        std::uint32_t collapses = 0;

        bool collapsesOften() const { return 8 * collapses > uses; }
        bool isRisky() const { return collapses > 0 || falls > uses / 4; }
    };
    enum class Outcome : std::uint8_t { Untried, Rose, DidNotRise };

    /// Its height is its magnitudeOf(), less that after the reset.
    struct Variable {
        Slot slot = 0;
        /// By command.
        std::vector<Effect> effects;
        /// At [height * commands + command]: what happened the last time.
        std::vector<Outcome> outcomes;
        /// The greatest height so far.
        std::int64_t record = 0;
        LengthSchedule peaks;
        std::uint64_t spent = 0;
    };

    enum class Stage : std::uint8_t { Start, Grow, Linger, Drain, Over };
    /// What a command is to the present stage.
    enum Role : std::uint8_t { Helps, Probes, Avoided };

    void learn(CommandId command, std::int64_t height);
    Outcome* outcomesHere() const;
    Role roleOf(const Effect& effect) const;
    void weigh();
    void enter(Stage stage);
    void advance();
    std::int64_t patience() const;
    CommandId reconsider(CommandId risky, std::span<const CommandId> enabled);

    std::vector<Variable> m_variables;
    std::vector<float> m_agentWeights;
    std::vector<CommandId> m_candidates;

    // Of the episode.
    Variable* m_variable = nullptr;
    std::size_t m_level = 0;
    std::int64_t m_base = 0;
    std::int64_t m_height = 0;
    std::int64_t m_peak = 0;
    int m_roundsLeft = 0;
    bool m_hasSetRecord = false;
    /// How often a step goes against the stage's direction, or sideways.
    float m_probing = 0;
    /// The agent's, at times with some commands left out.
    std::vector<float> m_episodeWeights;

    // Of the stage.
    Stage m_stage = Stage::Start;
    std::int64_t m_goal = 0;
    std::int64_t m_furthest = 0;
    /// The steps left before it gives up.
    std::int64_t m_patience = 0;
    /// By command.
    std::vector<Role> m_roles;
    std::vector<float> m_weights;
};

} // namespace covey
