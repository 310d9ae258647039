#pragma once

#include "core/engine/explore/strategy.h"

namespace covey {

/// Spends an episode on each `reach` goal that is unmet, on each command that has not run, and on a failure that the
/// model predicts, along plans that it finds in the model.
class GoalSeeker final : public Strategy {
public:
    using Strategy::Strategy;

    /// Searches for the next plan. False when there is none left to try.
    bool prepare();

    void beginEpisode() override;
    std::optional<CommandId> pick(std::span<const CommandId> enabled) override;
    Message aim() const override { return m_aim; }

private:
    std::optional<Plan> seek(std::size_t index);

    /// The index of what to seek next: the goals, then the commands, then the failure.
    std::size_t m_next = 0;
    int m_failedSearches = 0;
    Plan m_plan;
    std::size_t m_taken = 0;
    Message m_aim;
};

} // namespace covey
