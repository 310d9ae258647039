#include "core/statistics/robust.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

double logFactorial(double number)
{
    int sign = 0;
    return lgamma_r(number + 1, &sign);
}

double logChoose(double all, double some)
{
    return logFactorial(all) - logFactorial(some) - logFactorial(all - some);
}

} // namespace

double quantile(std::vector<double> values, double fraction)
{
    const double position = fraction * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(position);
    std::ranges::nth_element(values, below);
    const double beyond = position - std::floor(position);
    return beyond == 0 ? *below : std::lerp(*below, *std::min_element(below + 1, values.end()), beyond);
}

double median(std::span<const double> values)
{
    return quantile({values.begin(), values.end()}, 0.5);
}

double chanceOfRankingAbove(std::span<const double> higher, std::span<const double> lower)
{
    std::vector<double> sorted(lower.begin(), lower.end());
    std::ranges::sort(sorted);
    double inversions = 0;
    for (const double value : higher) {
        const auto equal = std::ranges::equal_range(sorted, value);
        inversions += static_cast<double>(sorted.end() - equal.end()) + static_cast<double>(equal.size()) / 2;
    }
    const double few = static_cast<double>(std::min(higher.size(), lower.size()));
    const double many = static_cast<double>(std::max(higher.size(), lower.size()));
    const double deviations = (few * many / 2 - inversions - 0.5) / std::sqrt(few * many * (few + many + 1) / 12);
    // The normal curve is far too wide in the tail of a small sample; there, counting the orders gives a tight bound.
    const double counted
        = logChoose(std::ceil(inversions) + few * (few + 1) / 2, few) - logFactorial(few) - logChoose(few + many, few);
    const double countedLoosely = logChoose(std::ceil(inversions) + few, few) - logChoose(few + many, few);
    return std::min({std::erfc(deviations / std::sqrt(2.0)) / 2, std::exp(counted), std::exp(countedLoosely)});
}

} // namespace covey
