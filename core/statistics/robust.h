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

} // namespace covey
