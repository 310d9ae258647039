#pragma once

#include "core/explore/strategy.h"

namespace covey {

/// Spends an episode on each `reach` goal that is still unmet, and one on a failure that the model predicts,
/// along ways that it finds in the model.
class Errands final : public Strategy {
public:
    using Strategy::Strategy;

    /// Searches for the next way. False when there is none left to try.
    bool prepare();

    void beginEpisode() override;
    std::optional<CommandId> pick(std::span<const CommandId> enabled) override;
    void loseTrack() override { m_taken = m_plan.steps.size(); }
    Message aim() const override;

private:
    /// Counts through the goals; one past them is the failure.
    std::size_t m_nextGoal = 0;
    Plan m_plan;
    std::size_t m_taken = 0;
};

} // namespace covey
