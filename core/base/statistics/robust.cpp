#include "core/base/statistics/robust.h"

#include <algorithm>
#include <cmath>
#include <numeric>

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

/// The mean, and the sum of the squares about it.
std::pair<double, double> meanAndSquares(std::span<const double> values)
{
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return {mean, squares};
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

double chanceOfMeansApart(std::span<const double> one, std::span<const double> other)
{
    const auto [oneMean, oneSquares] = meanAndSquares(one);
    const auto [otherMean, otherSquares] = meanAndSquares(other);
    const auto all = static_cast<double>(one.size() + other.size());
    const double between = std::pow(oneMean - otherMean, 2) * static_cast<double>(one.size() * other.size()) / all;
    return chanceOfDeviate(deviateOfFit(between, oneSquares + otherSquares, all - 2));
}

double deviateOfFit(double explained, double left, double freedom)
{
    // Wallace's approximation.
    return explained > 0 ? (8 * freedom + 1) / (8 * freedom + 3) * std::sqrt(freedom * std::log1p(explained / left))
                         : 0;
}

double chanceOfDeviate(double deviate)
{
    return std::erfc(deviate / std::sqrt(2.0));
}

} // namespace covey
