#include "core/results/team/willingness.h"

#include <cmath>
#include <numeric>

namespace covey::team {
namespace {

/// From -1 to 1.
double centred(double share)
{
    return 2 * share - 1;
}

Inclination incline(double slider, const decltype(Inclination::factors)& factors)
{
    const double weight = slider * std::exp(std::accumulate(factors.begin(), factors.end(), 0.0));
    return {weight / (weight + 1 - slider), factors};
}

} // namespace

Inclination willingnessToAsk(const Temperament& temperament, const Situation& situation)
{
    // A goal that is missed by one branch is still missed.
    const double missed = situation.isForWork && situation.distance > 0 ? 1 : 0;
    return incline(temperament.ask,
                   {missed + situation.distance, centred(situation.budgetLeft) / 2, centred(temperament.urgency),
                    -centred(temperament.dedication), situation.overlap / 2, centred(situation.record) / 2, 0});
}

Inclination willingnessToGive(const Temperament& temperament, const Situation& situation)
{
    // An answer costs the helper nothing, so its own goal and the budget do not come into it.
    const double cost = situation.isForWork ? 1 : 0;
    return incline(temperament.give,
                   {-cost * situation.distance, cost * centred(situation.budgetLeft) / 2,
                    situation.peerUrgency - temperament.urgency, -centred(temperament.dedication),
                    1.5 * situation.overlap, centred(situation.record) / 2, situation.isEscalated ? 1.0 : 0.0});
}

} // namespace covey::team
