#pragma once

#include "core/base/search/search.h"

namespace covey {

/// What the methods share: the budget, the record, and ways to make candidates. Each of those throws SearchOver when
/// the search must end, so a method is an endless loop.
class Searcher {
public:
    struct SearchOver {};

    Searcher(Landscape& landscape, const SearchOptions& options);

    Candidate evaluate(Genome genome);
    /// The next of the given starts, or else a new genome.
    Candidate fresh();
    std::vector<Candidate> freshPopulation(std::size_t count);
    /// The best of the given starts, or of a few new genomes.
    Candidate freshPoint();
    Genome mutate(Genome genome, int changes);
    /// One change, or now and then several, which gets across a plateau.
    Genome neighbour(const Genome& genome);

    Landscape& landscape() { return m_landscape; }
    Random& random() { return m_random; }
    std::size_t population() const { return std::max<std::size_t>(m_options.population, 2); }
    const SearchResult& result() const { return m_result; }

private:
    Landscape& m_landscape;
    const SearchOptions& m_options;
    Random m_random;
    SearchResult m_result;
    std::size_t m_startsTaken = 0;
};

// local_search.cpp
[[noreturn]] void climbHills(Searcher& searcher);
[[noreturn]] void anneal(Searcher& searcher);
[[noreturn]] void searchWithTabu(Searcher& searcher);

// population_search.cpp
[[noreturn]] void breed(Searcher& searcher);
[[noreturn]] void evolveByStrategy(Searcher& searcher);
[[noreturn]] void swarm(Searcher& searcher);
[[noreturn]] void breedByPareto(Searcher& searcher);

} // namespace covey
