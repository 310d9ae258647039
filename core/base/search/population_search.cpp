// The methods that keep many points.
#include "core/base/search/pareto.h"
#include "core/base/search/searcher.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

/// Of equals the younger wins, so that a population drifts over a plateau.
bool isFitter(const Candidate& a, const Candidate& b)
{
    return a.cost != b.cost ? a.cost < b.cost : a.evaluation > b.evaluation;
}

/// `ranked` is best first, so the least of a few random places wins a tournament.
Candidate offspring(Searcher& searcher, const std::vector<Candidate>& ranked, int contestants)
{
    Random& random = searcher.random();
    const auto pick = [&]() -> const Genome& {
        std::uint64_t place = ranked.size();
        for (int contestant = 0; contestant < contestants; ++contestant) {
            place = std::min(place, random.below(ranked.size()));
        }
        return ranked[place].genome;
    };
    Genome child = pick();
    const bool crossed = random.chance(0.5);
    if (crossed) {
        child = searcher.landscape().cross(child, pick(), 0.5, random);
    }
    return searcher.evaluate(crossed && random.chance(0.3) ? std::move(child) : searcher.neighbour(child));
}

} // namespace

/// Steady state: each child at once takes the place of the worst, unless it is a twin of a member.
void breed(Searcher& searcher)
{
    std::vector<Candidate> members = searcher.freshPopulation(searcher.population());
    std::ranges::sort(members, isFitter);
    for (Landscape& landscape = searcher.landscape();;) {
        Candidate child = offspring(searcher, members, 4);
        const std::uint64_t print = landscape.fingerprint(child.genome);
        if (std::ranges::none_of(members, [&](const Candidate& member) {
                return member.cost == child.cost && landscape.fingerprint(member.genome) == print;
            })) {
            const auto place = std::ranges::upper_bound(members, child, isFitter);
            members.insert(place, std::move(child));
            members.pop_back();
        }
    }
}

/// (mu + lambda), where each individual inherits, and varies, how many changes it makes.
void evolveByStrategy(Searcher& searcher)
{
    constexpr double mostChanges = 8;
    struct Individual {
        Candidate candidate;
        double changes = 1.5;
    };
    Random& random = searcher.random();
    const std::size_t children = std::max<std::size_t>(searcher.population() / 2, 2);
    const std::size_t parents = std::max<std::size_t>(children / 4, 1);
    std::vector<Individual> pool;
    for (Candidate& candidate : searcher.freshPopulation(children)) {
        pool.push_back({std::move(candidate)});
    }
    while (true) {
        std::ranges::sort(pool, isFitter, &Individual::candidate);
        pool.resize(parents);
        for (std::size_t child = 0; child < children; ++child) {
            const Individual& parent = pool[random.below(parents)];
            const double changes = std::clamp(parent.changes * std::exp2(2 * random.unit() - 1), 1.0, mostChanges);
            Genome genome = searcher.mutate(parent.candidate.genome, static_cast<int>(changes + random.unit()));
            pool.push_back({searcher.evaluate(std::move(genome)), changes});
        }
    }
}

/// A geometric swarm: with no vectors to add, a particle moves by crossing with its own best place and the swarm's.
void swarm(Searcher& searcher)
{
    Random& random = searcher.random();
    Landscape& landscape = searcher.landscape();
    std::vector<Candidate> places = searcher.freshPopulation(std::max<std::size_t>(searcher.population() / 2, 2));
    std::vector<Candidate> ownBests = places;
    for (std::size_t particle = 0;; particle = (particle + 1) % places.size()) {
        const Candidate& leader = *std::ranges::min_element(ownBests, isFitter);
        Genome genome
            = landscape.cross(ownBests[particle].genome, places[particle].genome, 0.4 * random.unit(), random);
        genome = landscape.cross(leader.genome, genome, 0.6 * random.unit(), random);
        places[particle] = searcher.evaluate(searcher.neighbour(genome));
        if (isFitter(places[particle], ownBests[particle])) {
            ownBests[particle] = places[particle];
        }
    }
}

/// NSGA-II (Deb, Pratap, Agarwal and Meyarivan, 2002).
void breedByPareto(Searcher& searcher)
{
    std::vector<Candidate> pool = searcher.freshPopulation(searcher.population());
    while (true) {
        const std::vector<Candidate> parents = rankByPareto(std::move(pool), searcher.population());
        pool = std::vector<Candidate>(parents.size());
        std::ranges::generate(pool, [&] { return offspring(searcher, parents, 2); });
        pool.insert(pool.end(), parents.begin(), parents.end());
    }
}

} // namespace covey
