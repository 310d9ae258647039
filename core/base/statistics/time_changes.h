#pragma once

#include "core/base/statistics/change_points.h"

namespace covey {

/// Points from `from` up to but not including `to`.
struct PointRange {
    std::size_t from = 0;
    std::size_t to = 0;

    std::size_t size() const { return to - from; }
    std::span<const double> of(std::span<const double> values) const { return values.subspan(from, size()); }
};

/// A step, or a creep from `index` to `last`.
struct SeriesChange : ChangePoint {
    /// The first point on the new level. For a step that is `index`.
    std::size_t last = 0;
    /// The points of which `before` and `after` are the medians. One change's `later` is the next one's `earlier`.
    PointRange earlier;
    PointRange later;

    bool isCreep() const { return last > index; }
};

/// With fewer points, not even a doubling stands out of ordinary noise.
inline constexpr std::size_t leastTrendPoints = 5;
inline constexpr std::size_t pointsToShowSmallChange = 12;
/// One point alone is a jump only if it is this many times off. Below two, so that a doubling is not missed.
inline constexpr double leastLoneJump = 1.8;

/// findChangePoints(), and in a series of positive values also the great jumps that are too near an end for it.
std::vector<ChangePoint> findSteps(std::span<const double> values);

/// The `steps` of a series, and the creeps between them, in order. No creep reaches across the point `fence`.
std::vector<SeriesChange> withCreeps(std::span<const double> values, std::span<const ChangePoint> steps,
                                     std::size_t fence = 0);

/// The standard error of the logarithm of the ratio of two levels. The values are positive, and there is a change.
double noiseBetween(std::span<const double> values, std::span<const SeriesChange> changes, PointRange one,
                    PointRange other);

} // namespace covey
