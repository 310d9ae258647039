// The methods that move one point.
#include "core/base/search/searcher.h"

#include <algorithm>
#include <cmath>
#include <deque>

namespace covey {

/// Takes each neighbour that is no worse. When stuck it starts anew, and then waits longer.
void climbHills(Searcher& searcher)
{
    for (std::size_t patience = 10 * searcher.population();; patience += patience / 2) {
        Candidate current = searcher.freshPoint();
        for (std::size_t stuck = 0; stuck < patience; ++stuck) {
            Candidate next = searcher.evaluate(searcher.neighbour(current.genome));
            if (next.cost <= current.cost) {
                stuck = next.cost < current.cost ? 0 : stuck;
                current = std::move(next);
            }
        }
    }
}

/// Cools in rounds that grow longer, each from the best so far. Temperatures are relative to the usual rise in cost,
/// so the costs may have any scale.
void anneal(Searcher& searcher)
{
    constexpr double hot = 0.3;
    constexpr double cold = 0.002;
    double usualRise = 0;
    Candidate current = searcher.freshPoint();
    for (std::size_t length = 5 * searcher.population();; length += length / 2) {
        for (std::size_t step = 0; step < length; ++step) {
            Candidate next = searcher.evaluate(searcher.neighbour(current.genome));
            const double rise = next.cost <= current.cost ? 0 : next.cost - current.cost;
            if (rise > 0 && std::isfinite(rise)) {
                usualRise = usualRise == 0 ? rise : std::lerp(usualRise, rise, 0.1);
            }
            const double temperature = usualRise * hot * std::pow(cold / hot, static_cast<double>(step) / length);
            if (rise == 0 || searcher.random().chance(std::exp(-rise / temperature))) {
                current = std::move(next);
            }
        }
        current = *searcher.result().best;
    }
}

/// Moves to the first better neighbour, or else to the best of a sample, but never to where it has lately been.
void searchWithTabu(Searcher& searcher)
{
    constexpr std::size_t tenure = 200;
    constexpr int triesForUnseen = 8;
    constexpr int movesAwayFromBest = 20;
    std::deque<std::uint64_t> tabu;
    const auto forbid = [&](const Genome& genome) {
        const std::uint64_t print = searcher.landscape().fingerprint(genome);
        const bool isNew = std::ranges::count(tabu, print) == 0;
        if (isNew) {
            tabu.push_back(print);
        }
        if (tabu.size() > tenure) {
            tabu.pop_front();
        }
        return isNew;
    };
    Candidate current = searcher.freshPoint();
    forbid(current.genome);
    for (int away = 0;;) {
        std::optional<Candidate> chosen;
        for (std::size_t tried = 0; tried < searcher.population() && !(chosen && chosen->cost < current.cost);
             ++tried) {
            Genome genome = searcher.neighbour(current.genome);
            for (int tries = 0; tries < triesForUnseen && !forbid(genome); ++tries) {
                genome = searcher.neighbour(current.genome);
            }
            Candidate next = searcher.evaluate(std::move(genome));
            if (!chosen || next.cost <= chosen->cost) {
                chosen = std::move(next);
            }
        }
        away = chosen->cost <= searcher.result().best->cost ? 0 : (away + 1) % (movesAwayFromBest + 1);
        current = away == movesAwayFromBest ? *searcher.result().best : *chosen;
    }
}

} // namespace covey
