#pragma once

#include "core/base/random.h"

#include <any>
#include <array>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace covey {

enum class SearchMethod : std::uint8_t {
    HillClimbing,
    Annealing,
    Tabu,
    Genetic,
    EvolutionStrategy,
    ParticleSwarm,
    Nsga2,
    /// A new genome each time: what the others are measured against.
    Random,
};

/// As `--search` takes them, in the order of SearchMethod.
inline constexpr std::array<std::string_view, 8> searchMethodNames{"hill",      "annealing", "tabu",  "genetic",
                                                                   "evolution", "swarm",     "nsga2", "random"};
/// Also knows the longer spellings, such as "hill-climbing", "simulated_annealing", "PSO" and "NSGA-II".
std::optional<SearchMethod> findSearchMethod(std::string_view name);
inline std::string_view searchMethodName(SearchMethod method)
{
    return searchMethodNames[static_cast<std::size_t>(method)];
}

/// Only its Landscape looks inside. Genomes are copied often, so a large one should be a shared pointer.
using Genome = std::any;
/// One for each objective, always as many. Less is better; NaN counts as the worst.
using Costs = std::vector<double>;

/// What is searched. All its randomness comes from the Random that it is handed, so a seed repeats a search.
class Landscape {
public:
    virtual ~Landscape() = default;

    virtual Genome create(Random& random) = 0;
    /// One small change.
    virtual Genome mutate(const Genome& genome, Random& random) = 0;
    /// A child that takes about `share` (0 to 1) of itself from `other`, and the rest from `genome`.
    virtual Genome cross(const Genome& genome, const Genome& other, double share, Random& random) = 0;
    /// May repair the genome, say by keeping only the steps that really ran. Giving no costs ends the search.
    virtual std::optional<Costs> evaluate(Genome& genome) = 0;
    /// The same for equal genomes. Tabu search remembers these.
    virtual std::uint64_t fingerprint(const Genome& genome) = 0;
    /// The one cost by which all methods but NSGA-II rank. By default the sum.
    virtual double combine(const Costs& costs);
};

struct Candidate {
    Genome genome;
    Costs costs;
    /// Landscape::combine of the costs.
    double cost = 0;
    /// Which evaluation found it, from 1.
    std::uint64_t evaluation = 0;
};

struct SearchResult {
    /// Absent if nothing was evaluated.
    std::optional<Candidate> best;
    std::uint64_t evaluations = 0;
    /// It ended because a cost reached `goodEnough`.
    bool reachedGoal = false;
};

struct SearchOptions {
    SearchMethod method = SearchMethod::Genetic;
    std::uint64_t seed = 0;
    /// Never exceeded.
    std::uint64_t evaluations = 1000;
    std::size_t population = 20;
    /// Ends the search once a combined cost is at most this.
    std::optional<double> goodEnough;
    /// Evaluated first, in place of new genomes. Random search ignores them.
    std::vector<Genome> starts;
    /// Asked before each evaluation.
    std::function<bool()> cancelled;
};

SearchResult search(Landscape& landscape, const SearchOptions& options);

} // namespace covey
