#pragma once

#include "core/base/statistics/point_index.h"

#include <cstdint>
#include <optional>

namespace covey {

/// How y differs between the lowest and the highest quarter of x.
struct Rise {
    /// The medians of x and of y in each.
    Point low;
    Point high;
    /// That y would rank so much higher there if it had nothing to do with x.
    double chance = 1;

    double factor() const { return high.y / low.y; }
};

/// Takes quarters both of the points and of the range of x, and gives the greatest rise. Absent if x hardly varies.
/// Every y is positive.
std::optional<Rise> riseOf(std::span<const Point> points);

/// y = base + slope · f(x)
struct Growth {
    enum class Shape : std::uint8_t { Flat, Logarithmic, Linear, Quadratic, Cubic };

    Shape shape = Shape::Flat;
    double base = 0;
    double slope = 0;

    double at(double x) const;
};

/// Fits the medians of slices of x, so that pauses and amortised costs do not count. There is at least one point.
Growth fitGrowth(std::span<const Point> points);

} // namespace covey
