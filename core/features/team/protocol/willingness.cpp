#include "core/features/team/protocol/willingness.h"

#include <cmath>
#include <numeric>

namespace covey::team {
namespace {

/// From -1 to 1.
double centred(double share)
{
    return 2 * share - 1;
}

WillingnessScore incline(double slider, const decltype(WillingnessScore::factors)& factors)
{
    const double weight = slider * std::exp(std::accumulate(factors.begin(), factors.end(), 0.0));
    return {weight / (weight + 1 - slider), factors};
}

} // namespace

WillingnessScore willingnessToAsk(const Sliders& sliders, const HelpContext& context)
{
    // A goal that is missed by one branch is still missed.
    const double missed = context.isForWork && context.distance > 0 ? 1 : 0;
    return incline(sliders.ask,
                   {missed + context.distance, centred(context.budgetLeft) / 2, centred(sliders.urgency),
                    -centred(sliders.dedication), context.overlap / 2, centred(context.record) / 2, 0});
}

WillingnessScore willingnessToGive(const Sliders& sliders, const HelpContext& context)
{
    // An answer costs the helper nothing, so its own goal and the budget do not come into it.
    const double cost = context.isForWork ? 1 : 0;
    return incline(sliders.give,
                   {-cost * context.distance, cost * centred(context.budgetLeft) / 2,
                    context.peerUrgency - sliders.urgency, -centred(sliders.dedication), 1.5 * context.overlap,
                    centred(context.record) / 2, context.isEscalated ? 1.0 : 0.0});
}

} // namespace covey::team
