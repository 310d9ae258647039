#include "core/base/search/search.h"
#include "core/engine/explore/genome_player.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

using SharedGenome = std::shared_ptr<const TestGenome>;

/// Gives the whole run to a metaheuristic. Each of its evaluations is an episode.
class Evolution final : public GenomePlayer, private Landscape {
public:
    using GenomePlayer::GenomePlayer;

    bool lead(const RunUntil& runUntil) override
    {
        m_runUntil = &runUntil;
        // After a failure, a run that keeps going starts its search again with what is left.
        const std::uint64_t spent = std::min(coverage().counts().episodes, settings().evaluations);
        search(*this,
               {.method = settings().method,
                .seed = random().bits(),
                .evaluations = settings().evaluations - spent,
                .population = settings().population});
        return true;
    }

    void beginEpisode() override { play({.rest = std::exchange(m_next, {})}); }
    void endEpisode(std::uint64_t /*effort*/) override { m_isPlayed = true; }
    Message aim() const override { return context().qualities[settings().goal].aim(m_bestCost); }

private:
    const EvolveOptions& settings() const { return context().options.evolve; }
    static const TestGenome& testIn(const Genome& genome) { return *std::any_cast<const SharedGenome&>(genome); }
    static Genome genomeOf(TestGenome test) { return std::make_shared<const TestGenome>(std::move(test)); }

    Genome create(Random& random) override { return genomeOf(mutator(random).blank()); }
    Genome mutate(const Genome& genome, Random& random) override
    {
        TestGenome child = testIn(genome);
        mutator(random).mutate(child);
        return genomeOf(std::move(child));
    }
    Genome cross(const Genome& genome, const Genome& other, double share, Random& random) override
    {
        TestGenome child = testIn(genome);
        mutator(random).cross(child, testIn(other), share);
        return genomeOf(std::move(child));
    }
    std::uint64_t fingerprint(const Genome& genome) override
    {
        std::uint64_t hash = 0;
        const auto add = [&](const Gene& gene) { hash = mix(hash + 1) + gene.value.hash(); };
        std::ranges::for_each(testIn(genome).reset, add);
        for (const TestGenome::Step& step : testIn(genome).steps) {
            hash = mix(hash + 1) + step.command;
            std::ranges::for_each(step.genes, add);
        }
        return hash;
    }
    double combine(const Costs& costs) override { return costs[settings().goal]; }

    std::optional<Costs> evaluate(Genome& genome) override
    {
        m_next = testIn(genome);
        m_isPlayed = false;
        if (!(*m_runUntil)([this] { return m_isPlayed; })) {
            return std::nullopt;
        }
        genome = genomeOf(context().recorder.test());
        Costs measured(context().qualities.size());
        std::ranges::transform(context().qualities, measured.begin(), &QualityFeedback::cost);
        m_bestCost = std::fmin(m_bestCost, combine(measured));
        return measured;
    }

    const RunUntil* m_runUntil = nullptr;
    TestGenome m_next;
    bool m_isPlayed = false;
    double m_bestCost = NAN;
};

} // namespace

std::unique_ptr<Strategy> makeEvolution(StrategyContext& context)
{
    return std::make_unique<Evolution>(context);
}

} // namespace covey
