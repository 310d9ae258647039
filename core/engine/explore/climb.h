#pragma once

#include "core/engine/explore/ladder.h"
#include "core/engine/explore/strategy.h"

namespace covey {

/// Drives one number or size of the model up, tries everything there, drains it, and drives it up again: faults of
/// resizing and wrapping around live there. It learns from real steps which commands move it, so it needs no pure
/// model.
class Climb final : public Strategy {
public:
    explicit Climb(Situation& situation);

    /// Whether the model has anything that can grow.
    bool hasSlopes() const { return !m_slopes.empty(); }
    /// The last episode went higher than any before it.
    bool setRecord() const { return m_setRecord; }

    void beginEpisode() override;
    std::optional<CommandId> pick(std::span<const CommandId> enabled) override;
    void endEpisode(std::uint64_t effort) override;
    Message aim() const override;

private:
    /// What a command has done to a variable.
    struct Effect {
        std::uint32_t uses = 0;
        std::uint32_t rises = 0;
        std::uint32_t falls = 0;
        /// Falls by half of the height or more, such as `clear`.
        std::uint32_t collapses = 0;
        bool collapsesOften() const { return 8 * collapses > uses; }
    };

    struct Slope {
        Slot slot = 0;
        std::vector<Effect> effects;
        /// The greatest height so far. Heights count from the value after the reset.
        std::int64_t record = 0;
        Ladder ladder;
        std::uint64_t spent = 0;
        /// Where no command is safe, as in a combination lock: what each did at each low height, 1, -1 or untried.
        std::vector<std::int8_t> byHeight;
    };

    enum class Stage : std::uint8_t { Start, Grow, Linger, Drain, Over };

    void learn(CommandId command, std::int64_t height);
    void enter(Stage stage);
    void advance();
    std::int64_t patience() const;
    void weigh();
    CommandId pickByHeight(std::span<const CommandId> enabled);

    std::vector<Slope> m_slopes;
    std::vector<float> m_ownWeights;

    // Of the episode.
    Slope* m_slope = nullptr;
    std::size_t m_rung = 0;
    std::int64_t m_base = 0;
    std::int64_t m_height = 0;
    std::int64_t m_peak = 0;
    int m_roundsLeft = 0;
    bool m_setRecord = false;
    /// How often a step goes against the stage's direction, or sideways.
    float m_probing = 0;
    std::vector<float> m_taste;

    // Of the stage.
    Stage m_stage = Stage::Start;
    std::int64_t m_goal = 0;
    std::int64_t m_furthest = 0;
    std::int64_t m_patience = 0;
    bool m_fickle = false;
    std::vector<float> m_weights;
};

} // namespace covey
