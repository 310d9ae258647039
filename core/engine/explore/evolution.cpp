#include "core/base/search/search.h"
#include "core/engine/explore/genome_player.h"

#include <cmath>

namespace covey {
namespace {

using SharedGenome = std::shared_ptr<const TestGenome>;

/// Gives the whole run to a metaheuristic. Each of its evaluations is an episode.
class Evolution final : public GenomePlayer, private Landscape {
public:
    using GenomePlayer::GenomePlayer;

    bool lead(const GoOn& goOn) override
    {
        m_goOn = &goOn;
        // After a failure, a run that keeps going starts its search again with what is left.
        const std::uint64_t spent = std::min(coverage().counts().episodes, settings().evaluations);
        search(*this,
               {.method = settings().method,
                .seed = random().bits(),
                .evaluations = settings().evaluations - spent,
                .population = settings().population});
        return true;
    }

    void beginEpisode() override { play(m_next); }
    void endEpisode(std::uint64_t /*effort*/) override { m_isPlayed = true; }
    Message aim() const override { return aimAt(settings().goal, m_bestCost); }

private:
    const EvolveOptions& settings() const { return situation().options.evolve; }
    static const TestGenome& testIn(const Genome& genome) { return *std::any_cast<const SharedGenome&>(genome); }
    static Genome genomeOf(TestGenome test) { return std::make_shared<const TestGenome>(std::move(test)); }

    Genome create(Random& random) override { return genomeOf(TestGenome::blank(mostSteps(), random)); }
    Genome mutate(const Genome& genome, Random& random) override
    {
        TestGenome child = testIn(genome);
        child.mutate(agent().commands.size(), mostSteps(), random);
        return genomeOf(std::move(child));
    }
    Genome cross(const Genome& genome, const Genome& other, double share, Random& random) override
    {
        TestGenome child = testIn(genome);
        child.cross(testIn(other), share, random);
        return genomeOf(std::move(child));
    }
    std::uint64_t fingerprint(const Genome& genome) override { return testIn(genome).fingerprint(); }
    double combine(const Costs& costs) override { return costs[settings().goal]; }

    std::optional<Costs> evaluate(Genome& genome) override
    {
        m_next = testIn(genome);
        m_isPlayed = false;
        if (!(*m_goOn)([this] { return m_isPlayed; })) {
            return std::nullopt;
        }
        genome = genomeOf(takePlayed());
        Costs measured = costs();
        m_bestCost = std::fmin(m_bestCost, combine(measured));
        return measured;
    }

    const GoOn* m_goOn = nullptr;
    TestGenome m_next;
    bool m_isPlayed = false;
    double m_bestCost = NAN;
};

} // namespace

std::unique_ptr<Strategy> makeEvolution(Situation& situation)
{
    return std::make_unique<Evolution>(situation);
}

} // namespace covey
