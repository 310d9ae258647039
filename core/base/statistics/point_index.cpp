#include "core/base/statistics/point_index.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace covey {
namespace {

constexpr std::size_t blockGrowth = 16;

using Extremes = std::pair<std::size_t, std::size_t>;

void widen(Extremes& known, Extremes other, std::span<const Point> points)
{
    known.first = points[other.first].y < points[known.first].y ? other.first : known.first;
    known.second = points[other.second].y > points[known.second].y ? other.second : known.second;
}

} // namespace

PointIndex::PointIndex(std::vector<Point> points)
{
    const auto isFinite = [](Point point) { return std::isfinite(point.x) && std::isfinite(point.y); };
    if (std::ranges::all_of(points, isFinite) && std::ranges::is_sorted(points, {}, &Point::x)) {
        m_points = std::move(points);
    } else {
        m_original.resize(points.size());
        std::iota(m_original.begin(), m_original.end(), 0);
        std::erase_if(m_original, [&](std::size_t index) { return !isFinite(points[index]); });
        std::ranges::stable_sort(m_original, {}, [&](std::size_t index) { return points[index].x; });
        m_points.reserve(m_original.size());
        for (const std::size_t index : m_original) {
            m_points.push_back(points[index]);
        }
    }
    const auto lower
        = [](double& least, double value) { least = value > 0 && (least == 0 || value < least) ? value : least; };
    for (const Point point : m_points) {
        lower(m_leastPositive.x, point.x);
        lower(m_leastPositive.y, point.y);
    }
    for (std::size_t count = m_points.size() / blockGrowth; count > 0; count /= blockGrowth) {
        const auto below = [&](std::size_t at) { return m_levels.empty() ? Extremes(at, at) : m_levels.back()[at]; };
        std::vector<Extremes> level(count);
        for (std::size_t block = 0; block < count; ++block) {
            level[block] = below(block * blockGrowth);
            for (std::size_t inner = 1; inner < blockGrowth; ++inner) {
                widen(level[block], below(block * blockGrowth + inner), m_points);
            }
        }
        m_levels.push_back(std::move(level));
    }
}

std::size_t PointIndex::firstFrom(double x) const
{
    return std::ranges::lower_bound(m_points, x, {}, &Point::x) - m_points.begin();
}

std::pair<std::size_t, std::size_t> PointIndex::extremes(std::size_t from, std::size_t to) const
{
    Extremes found(from, from);
    for (std::size_t level = 0; from < to; ++level, from /= blockGrowth, to /= blockGrowth) {
        const auto at
            = [&](std::size_t index) { return level == 0 ? Extremes(index, index) : m_levels[level - 1][index]; };
        while (from < to && from % blockGrowth != 0) {
            widen(found, at(from++), m_points);
        }
        while (from < to && to % blockGrowth != 0) {
            widen(found, at(--to), m_points);
        }
    }
    return found;
}

std::vector<std::size_t> PointIndex::thin(std::span<const double> edges, std::size_t extra) const
{
    std::vector<std::size_t> kept;
    std::size_t from = firstFrom(edges.front());
    if (from > 0) {
        kept.push_back(from - 1);
    }
    for (const double edge : edges.subspan(1)) {
        const std::size_t to = std::max(from, firstFrom(edge));
        const std::size_t start = kept.size();
        if (to - from <= extra + 2) {
            kept.resize(start + to - from);
            std::iota(kept.begin() + start, kept.end(), from);
        } else {
            const auto [lowest, highest] = extremes(from, to);
            kept.insert(kept.end(), {lowest, highest});
            for (std::size_t taken = 0; taken < extra; ++taken) {
                kept.push_back(from + (to - from - 1) * (taken + 1) / extra);
            }
            std::sort(kept.begin() + start, kept.end());
            kept.erase(std::unique(kept.begin() + start, kept.end()), kept.end());
        }
        from = to;
    }
    if (from < m_points.size()) {
        kept.push_back(from);
    }
    return kept;
}

} // namespace covey
