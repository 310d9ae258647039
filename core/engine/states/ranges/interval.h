#pragma once

#include <cmath>
#include <cstdint>

namespace covey {

/// The ints from `low` to `high`. Ends that a double cannot hold exactly are moved outward, so no result is ever lost.
struct Interval {
    double low = -HUGE_VAL;
    double high = HUGE_VAL;

    static Interval of(std::int64_t number);
    bool isEmpty() const { return low > high; }
    bool holds(Interval other) const { return low <= other.low && other.high <= high; }
    bool operator==(const Interval&) const = default;
};

Interval hullOf(Interval a, Interval b);
Interval overlapOf(Interval a, Interval b);
/// All that `a + b` can give, or `-`, `*`, `/` or `%`.
Interval calculated(Interval a, char symbol, Interval b);

} // namespace covey
