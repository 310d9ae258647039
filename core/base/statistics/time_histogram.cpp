#include "core/base/statistics/time_histogram.h"

#include <cmath>

namespace covey {

double bucketNanoseconds(std::uint32_t bucket)
{
    const int shift = bucket < 64 ? 0 : static_cast<int>(bucket / 32) - 1;
    return std::ldexp(bucket - 32 * shift + 0.5, shift) - 0.5;
}

double TimeHistogram::quantileNanoseconds(double fraction) const
{
    std::uint64_t seen = 0;
    for (std::uint32_t bucket = 0; bucket < counts.size(); ++bucket) {
        seen += counts[bucket];
        if (seen > 0 && static_cast<double>(seen) >= fraction * static_cast<double>(total)) {
            return bucketNanoseconds(bucket);
        }
    }
    return 0;
}

} // namespace covey
