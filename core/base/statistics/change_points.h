#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace covey {

struct ChangePoint {
    /// The first point after the change.
    std::size_t index = 0;
    /// The medians from the change before, and up to the change after.
    double before = 0;
    double after = 0;
    /// One less the chance that noise alone sets two such stretches so far apart, wherever they were split.
    double confidence = 0;
};

/// Where a series of finite values moves to another level and stays there. Spikes of one or two points are no change.
/// docs/timing.md has the method.
std::vector<ChangePoint> findChangePoints(std::span<const double> values);

} // namespace covey
