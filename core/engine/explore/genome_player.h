#pragma once

#include "core/engine/explore/strategy.h"

namespace covey {

/// A strategy whose episodes each play a TestGenome. What really ran is left in the context's recorder.
class GenomePlayer : public Strategy, private Chooser {
public:
    using Strategy::Strategy;

    std::optional<CommandId> pick(std::span<const CommandId> enabled) final;
    void loseTrack() override { context().values.delegateTo(nullptr); }

protected:
    /// Call from beginEpisode().
    void play(Mutant mutant);
    /// After the reset, and after each step that passed.
    virtual void afterSteps(std::size_t /*steps*/) {}
    Mutator mutator(Random& random) const;
    std::size_t stepsLeft() const { return m_mutant.start.steps + m_mutant.rest.steps.size() - m_stepsTaken; }
    /// From afterSteps(): so many more, at random.
    void goOn(std::size_t steps) { m_mutant.rest.steps.resize(m_mutant.rest.steps.size() + steps); }

private:
    Value choose(const Draw& draw) override;
    void useGenes(const std::vector<Gene>& genes);

    std::vector<float> m_weights = weightsOf(agent());
    Mutant m_mutant;
    std::size_t m_stepsTaken = 0;
    /// Of the present reset or step.
    const std::vector<Gene>* m_genes = nullptr;
    /// By site: where in m_genes to look for its next one. So a longer list shifts no other draw.
    std::vector<std::size_t> m_nextAtSite;
};

} // namespace covey
