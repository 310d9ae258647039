#include "core/base/search/searcher.h"
#include "core/base/text.h"

#include <numeric>
#include <string>

namespace covey {

std::optional<SearchMethod> findSearchMethod(std::string_view name)
{
    constexpr std::array<std::string_view, searchMethodNames.size()> spellings{
        " hill hillclimbing hillclimb hc ",
        " annealing simulatedannealing anneal sa ",
        " tabu tabusearch ",
        " genetic geneticalgorithm ga ",
        " evolution evolutionstrategy es ",
        " swarm particleswarm pso ",
        " nsga2 nsgaii nsga ",
        " random "};
    std::string word = lowerCased(name);
    std::erase_if(word, [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
    for (std::size_t method = 0; method < spellings.size(); ++method) {
        if (spellings[method].find(" " + word + " ") != std::string_view::npos) {
            return static_cast<SearchMethod>(method);
        }
    }
    return std::nullopt;
}

double Landscape::combine(const Costs& costs)
{
    return std::accumulate(costs.begin(), costs.end(), 0.0);
}

SearchResult search(Landscape& landscape, const SearchOptions& options)
{
    Searcher searcher(landscape, options);
    try {
        switch (options.method) {
        case SearchMethod::HillClimbing: climbHills(searcher);
        case SearchMethod::Annealing: anneal(searcher);
        case SearchMethod::Tabu: searchWithTabu(searcher);
        case SearchMethod::Genetic: breed(searcher);
        case SearchMethod::EvolutionStrategy: evolveByStrategy(searcher);
        case SearchMethod::ParticleSwarm: swarm(searcher);
        case SearchMethod::Nsga2: breedByPareto(searcher);
        case SearchMethod::Random: break;
        }
        while (true) {
            searcher.evaluate(landscape.create(searcher.random()));
        }
    } catch (const Searcher::SearchOver&) {
        return searcher.result();
    }
}

} // namespace covey
