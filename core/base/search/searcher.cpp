#include "core/base/search/searcher.h"

#include <algorithm>
#include <cmath>

namespace covey {

Searcher::Searcher(Landscape& landscape, const SearchOptions& options)
    : m_landscape(landscape)
    , m_options(options)
    , m_random(options.seed)
{
}

Candidate Searcher::evaluate(Genome genome)
{
    if (m_result.reachedGoal || m_result.evaluations >= m_options.evaluations) {
        throw SearchOver();
    }
    const bool isCancelled = m_options.cancelled && m_options.cancelled();
    std::optional<Costs> costs = isCancelled ? std::nullopt : m_landscape.evaluate(genome);
    if (!costs) {
        throw SearchOver();
    }
    const auto ordered = [](double cost) { return std::isnan(cost) ? INFINITY : cost; };
    std::ranges::transform(*costs, costs->begin(), ordered);
    const double cost = ordered(m_landscape.combine(*costs));
    Candidate candidate{std::move(genome), std::move(*costs), cost, ++m_result.evaluations};
    if (!m_result.best || cost < m_result.best->cost) {
        m_result.best = candidate;
    }
    m_result.reachedGoal = m_options.goodEnough && cost <= *m_options.goodEnough;
    return candidate;
}

Candidate Searcher::fresh()
{
    return evaluate(m_startsTaken < m_options.starts.size() ? m_options.starts[m_startsTaken++]
                                                            : m_landscape.create(m_random));
}

std::vector<Candidate> Searcher::freshPopulation(std::size_t count)
{
    std::vector<Candidate> members(std::max(count, m_options.starts.size() - m_startsTaken));
    std::ranges::generate(members, [this] { return fresh(); });
    return members;
}

Candidate Searcher::freshPoint()
{
    constexpr std::size_t newGenomes = 4;
    const bool given = m_startsTaken < m_options.starts.size();
    return std::ranges::min(freshPopulation(given ? 1 : newGenomes), {}, &Candidate::cost);
}

Genome Searcher::mutate(Genome genome, int changes)
{
    for (; changes > 0; --changes) {
        genome = m_landscape.mutate(genome, m_random);
    }
    return genome;
}

Genome Searcher::neighbour(const Genome& genome)
{
    int changes = 1;
    while (m_random.chance(0.3)) {
        ++changes;
    }
    return mutate(genome, changes);
}

} // namespace covey
