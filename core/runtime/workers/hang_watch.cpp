#include "core/runtime/workers/hang_watch.h"

#include <algorithm>
#include <utility>

namespace covey {

double HangWatch::look(const protocol::CallCounters& counters, double elapsed)
{
    // Time for which we ourselves stood still, as under Ctrl+Z, counts little.
    constexpr double longestGap = 0.25;
    double oldest = 0;
    for (std::size_t lane = 0; lane < m_calls.size(); ++lane) {
        LaneCall& call = m_calls[lane];
        const std::uint64_t counter = counters[lane];
        if (std::exchange(call.counter, counter) == counter && counter % 2 == 1) {
            call.seconds += std::min(elapsed, longestGap);
            oldest = std::max(oldest, call.seconds);
        } else {
            m_longestCall = std::max(m_longestCall, std::exchange(call.seconds, 0));
        }
    }
    return oldest;
}

} // namespace covey
