#pragma once

#include "core/engine/explore/held_keys.h"
#include "core/engine/explore/length_schedule.h"
#include "core/engine/explore/strategy.h"

namespace covey {

/// Drives one number or size of the model up, tries everything there, drains it, and uses it again: faults of resizing
/// and wrapping around live there. It learns from real steps which commands move it, so it needs no pure model.
class Climb final : public Strategy, private Chooser {
public:
    explicit Climb(StrategyContext& context);

    /// Whether the model has anything that can grow.
    bool hasVariables() const { return !m_variables.empty(); }
    /// The last episode went higher than any before it.
    bool hasSetRecord() const { return m_hasSetRecord; }
    /// Its last try for a record fell short.
    bool isStuck() const { return m_isStuck; }
    /// Learns from the reset or the step that another strategy has just taken.
    void watch();
    /// Gives the draws of that strategy's next step the keys that the command needs.
    void adviseDraws(CommandId command);

    void beginEpisode() override;
    std::optional<CommandId> pick(std::span<const CommandId> enabled) override;
    void endEpisode(std::uint64_t effort) override;
    void loseTrack() override { context().values.delegateTo(nullptr); }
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
    };

    struct Variable {
        Slot slot = 0;
        /// By command.
        std::vector<Effect> effects;
        /// Its magnitudeOf() after the reset, and how far it is above that now.
        std::int64_t base = 0;
        std::int64_t height = 0;
        /// The greatest height of any climb.
        std::int64_t record = 0;
        bool hasRisen = false;
        bool hasFallen = false;
        LengthSchedule peaks;
        std::uint64_t spent = 0;
    };

    enum class Stage : std::uint8_t { Start, Grow, Linger, Drain, Rest, Over };
    /// What a command is to the present stage.
    enum Role : std::uint8_t { Helps, Probes, Avoided };

    /// From the last reset or step. Gives whether its command now looks otherwise.
    bool learn(Variable& variable);
    Role roleOf(const Effect& effect) const;
    Variable& mostPromising();
    void weigh();
    CommandId pickOverdue(std::span<const CommandId> enabled);
    bool canDrain() const;
    void enter(Stage stage);
    void advance();
    bool isMoving() const { return m_stage == Stage::Grow || m_stage == Stage::Drain; }
    std::int64_t patience() const;
    Value choose(const Draw& draw) override;

    std::vector<Variable> m_variables;
    std::vector<float> m_agentWeights;

    /// By command: the number of the step that last ran it.
    std::vector<std::uint64_t> m_lastUses;

    bool m_isStuck = false;

    // Of the episode.
    Variable* m_variable = nullptr;
    std::size_t m_level = 0;
    std::int64_t m_peak = 0;
    int m_roundsLeft = 0;
    std::int64_t m_firstPeak = 0;
    bool m_hasSetRecord = false;
    /// How often a step goes against the stage's direction, or sideways.
    float m_probing = 0;
    /// The agent's, at times with some commands left out.
    std::vector<float> m_episodeWeights;
    HeldKeys m_keys{random()};

    // Of the stage.
    Stage m_stage = Stage::Start;
    std::int64_t m_goal = 0;
    std::int64_t m_furthest = 0;
    /// The steps left before it gives up.
    std::int64_t m_patience = 0;
    bool m_mayCollapse = false;
    /// By command.
    std::vector<Role> m_roles;
    std::vector<float> m_weights;
    /// Those of one step.
    std::vector<float> m_stepWeights;
};

} // namespace covey
