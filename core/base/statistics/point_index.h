#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace covey {

struct Point {
    double x = 0;
    double y = 0;
};

/// Points in the order of x, which can say quickly where any stretch of them is lowest and highest.
class PointIndex {
public:
    /// Sorts them if need be. Those that are not finite are left out.
    explicit PointIndex(std::vector<Point> points);

    std::span<const Point> points() const { return m_points; }
    /// Where the point was among those given.
    std::size_t originalPosition(std::size_t index) const { return m_original.empty() ? index : m_original[index]; }
    /// The first whose x is at least this.
    std::size_t firstFrom(double x) const;
    /// The lowest and the highest from `from` up to but not including `to`, which must be more.
    std::pair<std::size_t, std::size_t> extremes(std::size_t from, std::size_t to) const;
    /// What to draw between each two `edges`: the lowest, the highest, and up to `extra` others, in order.
    /// One more on each side lets a line run out of the picture.
    std::vector<std::size_t> thin(std::span<const double> edges, std::size_t extra) const;
    /// For a logarithmic axis; 0 where no value is positive.
    Point leastPositive() const { return m_leastPositive; }

private:
    std::vector<Point> m_points;
    std::vector<std::size_t> m_original;
    /// Each level holds the extremes of blocks that are 16 times as long as those of the level before.
    std::vector<std::vector<std::pair<std::size_t, std::size_t>>> m_levels;
    Point m_leastPositive;
};

} // namespace covey
