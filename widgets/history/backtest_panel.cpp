#include "widgets/history/backtest_panel.h"

#include "core/features/ranking/past_selection.h"
#include "widgets/common/words.h"
#include "widgets/history/facts.h"
#include "widgets/views/chart.h"

#include <QToolButton>

namespace covey {
namespace {

constexpr std::uint64_t resultsReplayed = 500'000;

std::shared_ptr<const PointIndex> caughtByTime(std::span<const std::uint64_t> steps, std::uint64_t all)
{
    std::vector<Point> points{{0, 0}};
    points.reserve(steps.size() + 1);
    for (double caught = 0; const std::uint64_t step : steps) {
        caught += static_cast<double>(step);
        points.push_back({static_cast<double>(points.size()) / steps.size(), caught / all});
    }
    return chartPoints(std::move(points));
}

QString partOf(std::uint64_t part, std::uint64_t whole)
{
    return BacktestPanel::tr("%1 of %2 (%3%)").arg(groupedNumber(part), groupedNumber(whole)).arg(100 * part / whole);
}

} // namespace

BacktestPanel::BacktestPanel()
    : BacktestPanel(new QWidget)
{
}

BacktestPanel::BacktestPanel(QWidget* body)
    : Panel(tr("On your own past"), body)
    , m_facts(new Facts)
    , m_chart(new Chart)
    , m_export(makeExportAction(this, *m_chart, tr("Export the Failures Caught…"), "caught"))
{
    m_facts->setContentsMargins(space::small, space::tiny, space::small, 0);
    m_chart->setAccessibleName(tr("Failures caught"));
    addParts(makeColumn(body), {m_facts, {m_chart, 1}});
    addTool(makeToolButton(m_export));
    setEmptyState(new EmptyState("chart", {},
                                 tr("Once tests have failed, this shows how soon selection would have caught them.")));
    setEmpty(true);
}

void BacktestPanel::load(const std::string& path, double share)
{
    m_job.start(
        [path, share](const Voided& voided) {
            return backtestHistory(
                path, {share}, BacktestFeedback::All, [&](const auto&, auto) { return !voided; }, resultsReplayed);
        },
        [this, share](const Result<BacktestScore>& score) { showScore(score.value_or(BacktestScore()), share); });
}

void BacktestPanel::showScore(const BacktestScore& score, double share)
{
    setEmpty(score.failures == 0);
    setCaption(score.failures == 0 ? QString() : tr("%Ln cycle(s)", nullptr, static_cast<int>(score.cycles)));
    if (score.failures == 0) {
        return;
    }
    m_facts->setRows({{tr("Failing cycles caught"), partOf(score.failingCyclesCaught, score.failingCycles)},
                      {tr("Failures caught"), partOf(score.failuresCaught, score.failures)},
                      {tr("Time saved"), shortDuration((score.seconds - score.secondsSpent) * 1e9)}});
    using Style = ChartSeries::Style;
    m_chart->setAxes({.title = tr("Time spent, of a full run"), .unit = ChartAxis::Unit::Share, .low = 0, .high = 1},
                     {.title = tr("Caught"), .unit = ChartAxis::Unit::Share, .low = 0, .high = 1});
    m_chart->setSeries({{.name = tr("Failures"), .points = caughtByTime(score.failuresByTime, score.failures)},
                        {.name = tr("Failing cycles"),
                         .color = 2,
                         .points = caughtByTime(score.firstFailuresByTime, score.failingCycles)},
                        {.name = tr("By chance"),
                         .style = Style::Dashed,
                         .points = chartPoints({{0, 0}, {1, 1}}),
                         .tone = Tone::Neutral}},
                       {{share, tr("Budget"), Tone::Accent}});
}

} // namespace covey
