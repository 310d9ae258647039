#include "core/engine/explore/genome_player.h"

#include "core/model/step/trace_chooser.h"

#include <algorithm>

namespace covey {

Mutator GenomePlayer::mutator(Random& random) const
{
    constexpr std::uint64_t usualLimit = 1000;
    return {agent().commands.size(), context().options.episodeSteps.value_or(usualLimit), random};
}

void GenomePlayer::play(Mutant mutant)
{
    m_mutant = std::move(mutant);
    m_stepsTaken = 0;
    context().recorder.start(true);
    context().values.setPattern(random().chance(0.5) ? ValueSource::Pattern::Uniform : ValueSource::Pattern::Mixed);
    context().values.delegateTo(this);
    useGenes(m_mutant.rest.reset);
}

void GenomePlayer::useGenes(const std::vector<Gene>& genes)
{
    m_genes = &genes;
    m_nextAtSite.assign(agent().drawSites.size(), 0);
}

std::optional<CommandId> GenomePlayer::pick(std::span<const CommandId> enabled)
{
    afterSteps(m_stepsTaken);
    const auto& [start, rest] = m_mutant;
    if (m_stepsTaken >= start.steps + rest.steps.size()
        || (context().probes != nullptr && context().probes->hasRunAway())) {
        context().values.delegateTo(nullptr);
        return std::nullopt;
    }
    const TestGenome::Step& step
        = m_stepsTaken < start.steps ? start.test->steps[m_stepsTaken] : rest.steps[m_stepsTaken - start.steps];
    ++m_stepsTaken;
    useGenes(step.genes);
    return std::ranges::binary_search(enabled, step.command) ? step.command
                                                             : pickByWeight(enabled, m_weights, random());
}

Value GenomePlayer::choose(const Draw& draw)
{
    for (std::size_t& next = m_nextAtSite[draw.site]; next < m_genes->size();) {
        if (const Gene& gene = (*m_genes)[next++]; gene.draw.site == draw.site) {
            std::optional<Value> value = fitChoice(draw, {draw.kind, gene.value});
            if (!value) {
                break;
            }
            context().values.remember(draw, *value);
            return std::move(*value);
        }
    }
    return context().values.chooseAtRandom(draw);
}

} // namespace covey
