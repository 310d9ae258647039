#pragma once

#include "core/engine/feedback/feedback.h"
#include "core/model/step/stepper.h"

namespace covey {

/// Scores an episode by how far it drove one of the agent's `maximize` and `minimize` goals.
class QualityFeedback final : public Feedback {
public:
    /// One for each such goal, in the agent's order.
    static std::vector<QualityFeedback> allOf(const Agent& agent, const Stepper& stepper);
    QualityFeedback(const Goal& goal, std::size_t index, const Stepper& stepper)
        : m_goal(goal)
        , m_index(index)
        , m_stepper(stepper)
    {
    }

    /// Of the present episode. Less is better; NaN if it was never measured.
    double cost() const;

    Scope scope() const override { return Scope::Episodes; }
    bool isSteering() const override { return true; }
    std::optional<Find> takeFind(std::uint64_t episodeSteps) override;
    Message aim(double bestCost) const override;

private:
    const Goal& m_goal;
    std::size_t m_index;
    const Stepper& m_stepper;
};

} // namespace covey
