#pragma once

#include "core/base/random.h"
#include "core/model/progress/coverage.h"
#include "core/results/block.h"

#include <map>

namespace covey {

/// The longest list that `millis` and `observed` give. Beyond it, they give a fair sample.
inline constexpr std::size_t measuredListLimit = 1'000'000;

/// What a run gave to `observe`.
class Observations {
public:
    void add(const Block& block);
    std::span<const double> named(std::string_view name) const;

private:
    struct Series {
        std::vector<double> values;
        std::uint64_t seen = 0;
    };
    std::map<std::string, Series, std::less<>> m_series;
    Random m_random{1};
};

/// The agent's `afterwards` lines that are false, each as a failure of the kind Statistic. A line that cannot be
/// evaluated gives an error, which puts the agent out of order.
Result<std::vector<Failure>> checkStatistics(const Agent& agent, const CoverageCounts& counts,
                                             const Observations& observed);

} // namespace covey
