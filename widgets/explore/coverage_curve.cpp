#include "widgets/explore/coverage_curve.h"

#include "widgets/common/words.h"
#include "widgets/views/chart.h"

namespace covey {
namespace {

ChartSeries curveOf(const CoverageCounts& counts, std::uint64_t steps, bool random)
{
    std::vector<Point> points{{1, 0}};
    for (const PairCount& pair : counts.pairs) {
        points.push_back({static_cast<double>(pair.firstStep), static_cast<double>(points.size())});
    }
    points.push_back({std::max<double>(steps, 1), points.back().y});
    return {.name = random ? QObject::tr("Random") : QObject::tr("Adaptive"),
            .style = random ? ChartSeries::Style::Steps : ChartSeries::Style::FilledSteps,
            .color = random ? 1 : 0,
            .points = chartPoints(std::move(points))};
}

QString comparisonCaption(const RunRecord& record, const QString& otherName)
{
    const CoverageCounts& ours = *record.counts;
    const RunReport& other = *record.comparison;
    if (!record.report->findings.empty()) {
        return other.findings.empty()
            ? QObject::tr("%1 found no failure in %2").arg(otherName, stepCount(other.counts.steps))
            : QObject::tr("%1 failed at step %2").arg(otherName, groupedNumber(other.findings[0].foundAtStep));
    }
    if (!other.findings.empty()) {
        return QObject::tr("%1 failed at step %2, with seed %3")
            .arg(otherName, groupedNumber(other.findings[0].foundAtStep), QString::number(other.seed));
    }
    if (ours.pairs.empty() || other.counts.pairs.size() < ours.pairs.size()) {
        return QObject::tr("%1 covered %Ln pair(s) in %2", nullptr, static_cast<int>(other.counts.pairs.size()))
            .arg(otherName, stepCount(other.counts.steps));
    }
    return QObject::tr("%1, where %2 took %3")
        .arg(stepCount(ours.pairs.back().firstStep), otherName,
             groupedNumber(other.counts.pairs[ours.pairs.size() - 1].firstStep));
}

} // namespace

QString showCoverageCurves(Chart& chart, const RunRecord& record)
{
    const bool random = record.options.explore.strategy == StrategyKind::Random;
    const CoverageCounts& counts = *record.counts;
    std::vector<ChartSeries> series{curveOf(counts, counts.steps, random)};
    std::vector<ChartMarker> markers;
    if (record.report && !record.report->findings.empty()) {
        markers.push_back(
            {static_cast<double>(record.report->findings[0].foundAtStep), QObject::tr("Failure"), Tone::Bad});
    }
    QString caption = counts.pairs.empty()
        ? QString()
        : QObject::tr("Last new pair at step %1").arg(groupedNumber(counts.pairs.back().firstStep));
    if (record.comparison) {
        series.push_back(curveOf(record.comparison->counts, record.comparison->counts.steps, !random));
        caption = comparisonCaption(record, series.back().name);
    }
    double feasible = static_cast<double>(record.agent->commands.size() * record.agent->commands.size());
    if (const auto& feasibility = record.snapshot.feasibility) {
        feasible -= std::count(feasibility->infeasiblePairs.begin(), feasibility->infeasiblePairs.end(), true);
    }
    chart.setAxes(
        {.title = QObject::tr("Steps"), .unit = ChartAxis::Unit::Count, .logarithmic = true, .low = 1, .high = 100},
        {.title = QObject::tr("Pairs"), .unit = ChartAxis::Unit::Count, .low = 0, .high = feasible});
    chart.setSeries(std::move(series), std::move(markers));
    return caption;
}

bool canCompare(const RunReport& report)
{
    return (report.verdict == Verdict::Passed || report.verdict == Verdict::Failed) && !report.stopped
        && report.strategy != "manual" && !report.suite;
}

RunOptions comparisonOptions(const RunRecord& record)
{
    const ExploreOptions& ours = record.options.explore;
    return {.explore
            = {.seed = ours.seed,
               .strategy = ours.strategy == StrategyKind::Random ? StrategyKind::Adaptive : StrategyKind::Random,
               .steps = std::min<std::uint64_t>(ours.steps.value_or(UINT64_MAX), 1'000'000),
               .seconds = 2,
               .episodeSteps = ours.episodeSteps,
               .skip = ours.skip},
            .shrinkSeconds = 0};
}

} // namespace covey
