#include "core/engine/explore/ascent.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

constexpr std::size_t elitesKept = 8;

} // namespace

void Ascent::beginEpisode()
{
    m_goal = (m_goal + 1) % goals().size();
    const std::vector<Elite>& elites = m_elites[m_goal];
    if (elites.size() < elitesKept || random().chance(0.05)) {
        return play(TestGenome::blank(mostSteps(), random()));
    }
    TestGenome child = elites[std::min(random().below(elitesKept), random().below(elitesKept))].genome;
    do {
        child.mutate(agent().commands.size(), mostSteps(), random());
    } while (random().chance(0.4));
    play(std::move(child));
}

void Ascent::endEpisode(std::uint64_t /*effort*/)
{
    const TestGenome played = takePlayed();
    for (std::size_t goal = 0; const double cost : costs()) {
        std::vector<Elite>& elites = m_elites[goal++];
        // Of equals the newer goes first, so that the search drifts across a plateau.
        const auto place = std::ranges::lower_bound(elites, cost, {}, &Elite::cost);
        if (!std::isnan(cost) && place - elites.begin() < static_cast<std::ptrdiff_t>(elitesKept)) {
            elites.insert(place, {played, cost});
            elites.resize(std::min(elites.size(), elitesKept));
        }
    }
}

Message Ascent::aim() const
{
    return aimAt(m_goal, m_elites[m_goal].empty() ? NAN : m_elites[m_goal].front().cost);
}

} // namespace covey
