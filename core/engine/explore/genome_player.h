#pragma once

#include "core/engine/explore/strategy.h"
#include "core/engine/explore/test_genome.h"

namespace covey {

/// A strategy whose episodes play genomes, to drive the agent's `maximize` and `minimize` goals.
class GenomePlayer : public Strategy, private Chooser {
public:
    explicit GenomePlayer(Situation& situation);

    bool hasGoals() const { return !m_goals.empty(); }
    std::optional<CommandId> pick(std::span<const CommandId> enabled) final;
    void loseTrack() final { situation().values.handOver(nullptr); }

protected:
    /// Call from beginEpisode().
    void play(TestGenome wish);
    /// These are about the last episode. What really ran:
    TestGenome takePlayed() { return std::move(m_played); }
    /// By goal; less is better, and what was never measured is NaN.
    std::vector<double> costs() const;

    const std::vector<const Goal*>& goals() const { return m_goals; }
    std::size_t mostSteps() const;
    Message aimAt(std::size_t goal, double cost) const;

private:
    Value choose(const Draw& draw) override;
    void beginEntry(const std::vector<Gene>& wished);

    std::vector<const Goal*> m_goals;
    std::vector<float> m_weights = weightsOf(agent());
    TestGenome m_wish;
    TestGenome m_played;
    const std::vector<Gene>* m_wished = nullptr;
    /// By site: where in the wished genes to look for its next one. So a longer list shifts no other draw.
    std::vector<std::size_t> m_nextAtSite;
};

} // namespace covey
