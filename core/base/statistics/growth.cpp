#include "core/base/statistics/growth.h"

#include "core/base/statistics/robust.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

constexpr std::size_t leastInQuarter = 12;
constexpr std::size_t rankedInQuarter = 2000;
constexpr std::size_t fittedSlices = 24;

struct Slice {
    std::vector<double> x;
    std::vector<double> y;

    void add(Point point)
    {
        x.push_back(point.x);
        y.push_back(point.y);
    }
    Point middle() const { return {median(x), median(y)}; }
};

std::vector<double> evenlyThinned(std::span<const double> values, std::size_t most)
{
    std::vector<double> kept(std::min(values.size(), most));
    for (std::size_t index = 0; index < kept.size(); ++index) {
        kept[index] = values[index * values.size() / kept.size()];
    }
    return kept;
}

std::optional<Rise> riseBetween(std::span<const Point> points, double lowStart, double lowEnd, double highStart)
{
    Slice low;
    Slice high;
    for (const Point point : points) {
        if (point.x >= lowStart && point.x <= lowEnd) {
            low.add(point);
        } else if (point.x >= highStart && point.x > lowEnd) {
            high.add(point);
        }
    }
    if (std::min(low.x.size(), high.x.size()) < leastInQuarter) {
        return std::nullopt;
    }
    return Rise{low.middle(), high.middle(),
                chanceOfRankingAbove(evenlyThinned(high.y, rankedInQuarter), evenlyThinned(low.y, rankedInQuarter))};
}

double shapeAt(Growth::Shape shape, double x)
{
    switch (shape) {
    case Growth::Shape::Flat: return 0;
    case Growth::Shape::Logarithmic: return std::log1p(std::max(x, 0.0));
    case Growth::Shape::Linear: return x;
    case Growth::Shape::Quadratic: return x * std::abs(x);
    default: return x * x * x;
    }
}

/// Least squares of the relative error, and that error.
std::pair<Growth, double> fitShape(Growth::Shape shape, std::span<const Point> middles)
{
    double weights = 0;
    Point mean;
    for (const auto [x, y] : middles) {
        weights += 1 / (y * y);
        mean = {mean.x + shapeAt(shape, x) / (y * y), mean.y + 1 / y};
    }
    mean = {mean.x / weights, mean.y / weights};
    double spread = 0;
    double together = 0;
    for (const auto [x, y] : middles) {
        spread += std::pow((shapeAt(shape, x) - mean.x) / y, 2);
        together += (shapeAt(shape, x) - mean.x) * (y - mean.y) / (y * y);
    }
    const double slope = spread > 0 ? together / spread : 0;
    const Growth growth{shape, mean.y - slope * mean.x, slope};
    double error = 0;
    for (const auto [x, y] : middles) {
        error += std::abs(growth.at(x) / y - 1) / middles.size();
    }
    return {growth, error};
}

} // namespace

std::optional<Rise> riseOf(std::span<const Point> points)
{
    if (points.empty()) {
        return std::nullopt;
    }
    std::vector<double> xs(points.size());
    std::ranges::transform(points, xs.begin(), &Point::x);
    const auto [least, most] = std::ranges::minmax(xs);
    const auto along = [least = least, most = most](double share) { return std::lerp(least, most, share); };
    std::optional<Rise> greatest;
    // The last leaves out the very lowest x, where a fixed cost hides what a unit takes.
    for (const std::optional<Rise>& rise : {riseBetween(points, least, quantile(xs, 0.25), quantile(xs, 0.75)),
                                            riseBetween(points, least, along(0.25), along(0.75)),
                                            riseBetween(points, along(0.03), along(0.25), along(0.75))}) {
        greatest = rise && (!greatest || rise->factor() > greatest->factor()) ? rise : greatest;
    }
    return greatest;
}

double Growth::at(double x) const
{
    return base + slope * shapeAt(shape, x);
}

Growth fitGrowth(std::span<const Point> points)
{
    const auto [least, most] = std::ranges::minmax(points, {}, &Point::x);
    std::vector<Slice> slices(fittedSlices);
    for (const Point point : points) {
        const double share = most.x > least.x ? (point.x - least.x) / (most.x - least.x) : 0;
        slices[std::min<std::size_t>(share * fittedSlices, fittedSlices - 1)].add(point);
    }
    std::vector<Point> middles;
    for (const Slice& slice : slices) {
        if (slice.x.size() >= 5) {
            middles.push_back(slice.middle());
        }
    }
    const auto level = [&] {
        std::vector<double> all(points.size());
        std::ranges::transform(points, all.begin(), &Point::y);
        return Growth{.base = median(all)};
    };
    if (middles.size() < 2) {
        return level();
    }
    // A shape that is less usual has to fit clearly better.
    using enum Growth::Shape;
    auto [best, leastError] = fitShape(Flat, middles);
    for (const Growth::Shape shape : {Linear, Quadratic, Logarithmic, Cubic}) {
        if (const auto [growth, error] = fitShape(shape, middles); error < 0.7 * leastError - 0.01) {
            best = growth;
            leastError = error;
        }
    }
    return best.shape == Flat ? level() : best;
}

} // namespace covey
