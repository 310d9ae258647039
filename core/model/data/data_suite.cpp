#include "core/model/data/data_suite.h"

namespace covey {

DataSuite::Tally DataSuite::tally(std::optional<Aspect::Type> type) const
{
    Tally sum;
    for (const Item& item : coverage) {
        if (item.aspect.type == type.value_or(item.aspect.type) && item.aspect.obstacle.empty()) {
            sum.covered += item.instance ? 1 : 0;
            ++sum.total;
        }
    }
    return sum;
}

} // namespace covey
