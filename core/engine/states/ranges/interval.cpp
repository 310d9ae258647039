#include "core/engine/states/ranges/interval.h"

#include <algorithm>

namespace covey {
namespace {

Interval outward(double low, double high)
{
    constexpr double exact = 0x1p52;
    return {low < -exact ? -HUGE_VAL : std::min(low, exact), high > exact ? HUGE_VAL : std::max(high, -exact)};
}

double largestSize(Interval interval)
{
    return std::max(std::abs(interval.low), std::abs(interval.high));
}

Interval productOf(Interval a, Interval b)
{
    const auto times = [](double x, double y) { return x == 0 || y == 0 ? 0 : x * y; };
    const auto [low, high]
        = std::minmax({times(a.low, b.low), times(a.low, b.high), times(a.high, b.low), times(a.high, b.high)});
    return outward(low, high);
}

Interval quotientOf(Interval a, Interval b)
{
    if (b.low < 0) {
        return {-largestSize(a), largestSize(a)};
    }
    const double least = std::max(b.low, 1.0);
    const double most = std::max(b.high, 1.0);
    return {std::trunc(a.low / (a.low < 0 ? least : most)), std::trunc(a.high / (a.high < 0 ? most : least))};
}

/// It has the sign of `a`.
Interval remainderOf(Interval a, Interval b)
{
    if (a.low >= 0 && a.high < b.low) {
        return a;
    }
    const double most = std::max(largestSize(b) - 1, 0.0);
    return {std::clamp(a.low, -most, 0.0), std::clamp(a.high, 0.0, most)};
}

} // namespace

Interval Interval::of(std::int64_t number)
{
    return outward(static_cast<double>(number), static_cast<double>(number));
}

Interval hullOf(Interval a, Interval b)
{
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

Interval overlapOf(Interval a, Interval b)
{
    return {std::max(a.low, b.low), std::min(a.high, b.high)};
}

Interval calculated(Interval a, char symbol, Interval b)
{
    switch (symbol) {
    case '+': return outward(a.low + b.low, a.high + b.high);
    case '-': return outward(a.low - b.high, a.high - b.low);
    case '*': return productOf(a, b);
    case '/': return quotientOf(a, b);
    default: return remainderOf(a, b);
    }
}

} // namespace covey
