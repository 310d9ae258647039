#include "core/model/progress/explore_options.h"

namespace covey {

std::string_view strategyName(StrategyKind kind)
{
    switch (kind) {
    case StrategyKind::Random: return "random";
    case StrategyKind::Evolve: return "evolve";
    default: return "adaptive";
    }
}

} // namespace covey
