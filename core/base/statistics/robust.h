#pragma once

#include <span>
#include <vector>

namespace covey {

/// Interpolates between neighbours. `fraction` is from 0 to 1; there is at least one value.
double quantile(std::vector<double> values, double fraction);
double median(std::span<const double> values);

/// The chance that `higher` ranks as far above `lower` as it does, if both come from one distribution, whichever that
/// is (Mann and Whitney). Neither is empty.
double chanceOfRankingAbove(std::span<const double> higher, std::span<const double> lower);
/// The chance that the means lie so far apart, if both come from one normal distribution (Student). Neither is empty,
/// and they have three values or more between them.
double chanceOfMeansApart(std::span<const double> one, std::span<const double> other);
/// Student's t as a normal deviate, for a fit that explains one sum of squares and leaves another with that freedom.
double deviateOfFit(double explained, double left, double freedom);
/// The chance of a normal deviate so far from 0, on either side.
double chanceOfDeviate(double deviate);

} // namespace covey
