#include "core/base/search/pareto.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace covey {
namespace {

std::vector<std::size_t> indicesBelow(std::size_t count)
{
    std::vector<std::size_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

/// Whether `a` is nowhere worse than `b`, and somewhere better.
bool dominates(const Costs& a, const Costs& b)
{
    return a != b && std::ranges::equal(a, b, std::less_equal());
}

/// For each candidate, how far apart its neighbours are, summed over the objectives. Infinite at the ends.
std::vector<double> crowdingDistances(std::span<const Candidate> front)
{
    std::vector<double> distances(front.size());
    std::vector<std::size_t> order = indicesBelow(front.size());
    for (std::size_t objective = 0; !front.empty() && objective < front[0].costs.size(); ++objective) {
        const auto cost = [&](std::size_t index) { return front[index].costs[objective]; };
        // Ties go by position, since how they would otherwise fall is the standard library's choice.
        std::ranges::sort(order, {}, [&](std::size_t index) { return std::pair(cost(index), index); });
        const double width = cost(order.back()) - cost(order.front());
        distances[order.front()] = distances[order.back()] = INFINITY;
        for (std::size_t place = 1; place + 1 < order.size() && width > 0 && std::isfinite(width); ++place) {
            distances[order[place]] += (cost(order[place + 1]) - cost(order[place - 1])) / width;
        }
    }
    return distances;
}

} // namespace

std::vector<Candidate> rankByPareto(std::vector<Candidate> candidates, std::size_t count)
{
    std::vector<Candidate> ranked;
    while (ranked.size() < count && !candidates.empty()) {
        std::vector<Candidate> layer;
        std::vector<Candidate> rest;
        for (const Candidate& candidate : candidates) {
            // A twin waits for a later layer, or copies of one point would fill the population.
            const bool waits = std::ranges::count(layer, candidate.costs, &Candidate::costs) > 0
                || std::ranges::any_of(candidates,
                                       [&](const Candidate& other) { return dominates(other.costs, candidate.costs); });
            (waits ? rest : layer).push_back(candidate);
        }
        const std::vector<double> distances = crowdingDistances(layer);
        std::vector<std::size_t> order = indicesBelow(layer.size());
        std::ranges::sort(order, {}, [&](std::size_t index) { return std::pair(-distances[index], index); });
        for (std::size_t place = 0; place < order.size() && ranked.size() < count; ++place) {
            ranked.push_back(std::move(layer[order[place]]));
        }
        candidates = std::move(rest);
    }
    return ranked;
}

void addToFront(std::vector<Candidate>& front, const Candidate& candidate, std::size_t limit)
{
    const auto asGood
        = [&](const Candidate& member) { return std::ranges::equal(member.costs, candidate.costs, std::less_equal()); };
    if (std::ranges::any_of(front, asGood)) {
        return;
    }
    std::erase_if(front, [&](const Candidate& member) { return dominates(candidate.costs, member.costs); });
    front.push_back(candidate);
    if (front.size() > limit) {
        const std::vector<double> distances = crowdingDistances(front);
        front.erase(front.begin() + (std::ranges::min_element(distances) - distances.begin()));
    }
}

} // namespace covey
