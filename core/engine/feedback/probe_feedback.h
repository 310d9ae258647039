#pragma once

#include "core/engine/feedback/feedback.h"
#include "core/model/step/code_probes.h"

namespace covey {

/// A step is a find if it takes an edge of the target's code a new number of times, or does so earlier in its episode
/// than any before, or brings the operands of a comparison nearer together.
class ProbeFeedback final : public Feedback {
public:
    explicit ProbeFeedback(CodeProbes& probes);

    CodeProbes& probes() const { return m_probes; }
    /// A step of this episode has cost hundreds of times the usual, as when a block that doubles a string is repeated.
    /// To go on from there would end in a hang or in no memory, and neither would be the target's fault.
    bool hasRunAway() const { return m_hasRunAway; }

    std::size_t edges() const { return m_edges; }

    Scope scope() const override { return m_probes.areSwitched ? Scope::OwnSteps : Scope::Steps; }
    bool isSteering() const override { return true; }
    std::optional<Find> takeFind(std::uint64_t episodeSteps) override;
    Message aim(double bestCost) const override;

private:
    CodeProbes& m_probes;
    /// By feature: the complement of the number of steps that has to be beaten; 0 if it was never seen.
    std::vector<std::uint16_t> m_brevity;
    std::uint64_t m_workBefore = 0;
    std::uint64_t m_readings = 0;
    bool m_hasRunAway = false;
    std::size_t m_edges = 0;
    std::vector<bool> m_isSeen = std::vector<bool>(CodeProbes::edgeSlots);
};

} // namespace covey
