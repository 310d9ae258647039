#include "widgets/timing/timing_plots.h"

#include "core/base/statistics/growth.h"
#include "core/model/agent/read_agent.h"
#include "widgets/common/words.h"

#include <cmath>

namespace covey {
namespace {

using PlotStyle = ChartSeries::Style;
using PlotUnit = ChartAxis::Unit;

std::shared_ptr<const PointIndex> curveOver(std::span<const Point> along, const std::function<double(double)>& height)
{
    constexpr int pieces = 60;
    std::vector<Point> points;
    // Denser at the start, so that it stays smooth on a logarithmic axis.
    for (int piece = 0; piece <= pieces; ++piece) {
        const double x = std::lerp(along.front().x, along.back().x, std::pow(static_cast<double>(piece) / pieces, 3));
        if (height(x) > 0) {
            points.push_back({x, height(x)});
        }
    }
    return chartPoints(std::move(points));
}

std::vector<Point> perUnit(std::span<const Point> calls)
{
    std::vector<Point> points;
    for (const Point call : calls) {
        if (call.x > 0) {
            points.push_back({call.x, call.y / call.x});
        }
    }
    return points;
}

/// What would not be judged degraded. It has no points if nothing is expected along this axis.
ChartSeries expectedBand(const Command& command, const TimingRow& row, std::span<const Point> calls,
                         const std::string& against)
{
    using Shape = TimingExpectation::Shape;
    ChartSeries band{.style = PlotStyle::Band, .tone = Tone::Good};
    const bool proportional = command.timing.shape == Shape::Proportional && command.timing.to->source == against;
    const std::optional<Rise> rise = riseOf(calls);
    if (row.learned) {
        band.points
            = curveOver(calls, [&](double) { return row.learned->usual * row.learned->usual / row.learned->slowest; });
        band.upper = curveOver(calls, [&](double) { return row.learned->slowest; });
    } else if (const auto unit = proportional ? riseOf(perUnit(calls)) : std::nullopt;
               unit || command.timing.shape == Shape::Constant) {
        const double base = rise ? rise->low.y : row.medianNanoseconds;
        band.points = curveOver(calls, [&](double) { return base / degradingFactor; });
        band.upper
            = curveOver(calls, [&](double x) { return degradingFactor * std::max(base, unit ? unit->low.y * x : 0); });
    }
    band.name = band.points ? QObject::tr("Expected") : QString();
    return band;
}

ChartSeries histogramSeries(const TimeHistogram& times, const QString& name, int color)
{
    constexpr std::uint32_t bucketsInBar = 4;
    std::vector<Point> points;
    const auto first
        = static_cast<std::uint32_t>(std::ranges::find_if(times.counts, std::identity()) - times.counts.begin());
    for (std::uint32_t bucket = first / bucketsInBar * bucketsInBar; bucket < times.counts.size() + bucketsInBar;
         bucket += bucketsInBar) {
        std::uint64_t count = 0;
        for (std::size_t inner = bucket; inner < std::min<std::size_t>(bucket + bucketsInBar, times.counts.size());
             ++inner) {
            count += times.counts[inner];
        }
        const double time = std::max(1.0, bucketNanoseconds(bucket));
        if (points.empty()) {
            points.push_back({time, 0});
        }
        points.push_back({time, static_cast<double>(count) / static_cast<double>(times.total)});
    }
    return {.name = name, .style = PlotStyle::FilledSteps, .color = color, .points = chartPoints(std::move(points))};
}

QString trendAxisTitle(const MeasuredTime& time)
{
    if (time.run) {
        return QObject::tr("Runs, oldest first");
    }
    return time.cycle ? QObject::tr("Cycles, oldest first") : QObject::tr("Reports, oldest first");
}

ChartMarker markerOf(const TimeChange& change, double x)
{
    const QString share = QString::asprintf("%+.0f%%", 100 * (change.after / change.before - 1));
    const QString size = change.isCreep() ? QObject::tr("%1 by creep").arg(share) : share;
    if (!change.isOpen()) {
        return {x, (change.accepted ? QObject::tr("%1, accepted") : QObject::tr("%1, machine")).arg(size),
                Tone::Neutral};
    }
    if (change.unconfirmed) {
        return {x, size, Tone::Warning};
    }
    return {x, size, change.after > change.before ? Tone::Bad : Tone::Good};
}

} // namespace

Result<Plot> plotCalls(const TimingOverview& data, const TimingRow& row, const std::string& against,
                       const Voided& voided)
{
    const CommandSamples& own = data.samples.commands[*row.command];
    const auto known = std::ranges::find(data.samples.measures, against);
    std::shared_ptr<const PointIndex> calls;
    if (against == "step") {
        calls = chartPoints(own.points());
    } else if (known != data.samples.measures.end()) {
        calls = chartPoints(own.points(&own.measures[known - data.samples.measures.begin()]));
    } else if (const Result<Line> query = compileQuery(*data.agent, against)) {
        const CommandSamples asked = sampleTimes(*data.agent, data.blocks, &*query, voided).commands[*row.command];
        calls = chartPoints(asked.points(&asked.measures.front()));
    } else {
        return fail(query.error());
    }
    const std::span<const Point> points = calls->points();
    if (points.empty()) {
        return fail(own.steps.empty() ? message("none of its steps was kept")
                                      : message("'%1' is never a number before this command", against));
    }
    const bool whole = std::ranges::all_of(points, [](Point point) { return point.x == std::round(point.x); });
    const Command& command = data.agent->commands[*row.command];
    const Growth fit = fitGrowth(points);
    Plot plot{
        {against == "step" ? QObject::tr("Step") : toQt(against), whole ? PlotUnit::Count : PlotUnit::Number},
        {.title = QObject::tr("Time of a call"), .unit = PlotUnit::Duration, .low = 0},
        {expectedBand(command, row, points, against),
         {.name = toQt(row.name), .style = PlotStyle::Dots, .points = calls},
         {.name = QObject::tr("Fit"), .color = 1, .points = curveOver(points, [&](double x) { return fit.at(x); })}}};
    if (const std::optional<double> limit = command.timing.limitMilliseconds) {
        plot.series.push_back({.name = QObject::tr("Limit"),
                               .style = PlotStyle::Dashed,
                               .points = curveOver(points, [&](double) { return *limit * 1e6; }),
                               .tone = Tone::Bad});
    }
    return plot;
}

Plot plotDistribution(const TimeHistogram& times, const QString& name, const TimeHistogram* other,
                      const QString& otherName)
{
    Plot plot{{QObject::tr("Time of a call"), PlotUnit::Duration, true},
              {.title = QObject::tr("Calls"), .unit = PlotUnit::Share, .low = 0},
              {histogramSeries(times, name, 0)}};
    if (other != nullptr && other->total > 0) {
        plot.series.push_back(histogramSeries(*other, otherName, 1));
    }
    return plot;
}

Plot plotTrend(const Trend& trend)
{
    const std::vector<MeasuredTime>& times = trend.series.times;
    const auto place = [&](std::size_t index) { return static_cast<double>(index + 1); };
    std::vector<Point> medians;
    std::vector<Point> highs;
    for (std::size_t index = 0; index < times.size(); ++index) {
        medians.push_back({place(index), times[index].medianNanoseconds});
        highs.push_back({place(index), times[index].p95Nanoseconds});
    }
    const bool ofRuns = times.front().run.has_value();
    Plot plot{{trendAxisTitle(times.front()), PlotUnit::Count},
              {.title = QObject::tr("Time"), .unit = PlotUnit::Duration, .low = 0},
              {{.name = times.front().cycle ? QObject::tr("Time") : QObject::tr("Median"),
                .style = PlotStyle::LineAndDots,
                .points = chartPoints(medians)}}};
    if (ofRuns) {
        plot.series.push_back(
            {.name = QObject::tr("p95"), .style = PlotStyle::LineAndDots, .color = 2, .points = chartPoints(highs)});
    }
    for (const TimeChange& change : trend.changes) {
        plot.markers.push_back(markerOf(change, place(change.index) - 0.5));
    }
    return plot;
}

Plot plotMemory(const TimeSamples& samples)
{
    return {{.title = QObject::tr("Step"), .unit = PlotUnit::Count, .low = 0},
            {.title = QObject::tr("Size"), .unit = PlotUnit::Bytes, .low = 0},
            {{.name = QObject::tr("Resident"),
              .style = samples.resident.size() < 3 ? PlotStyle::LineAndDots : PlotStyle::FilledSteps,
              .color = 2,
              .points = chartPoints(samples.resident)}}};
}

} // namespace covey
