#include "widgets/history/coverage_view.h"

#include "core/features/history/browse.h"
#include "widgets/common/panel.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/source/source_view.h"
#include "widgets/views/chart.h"
#include "widgets/views/pair_heat_map.h"

#include <QSplitter>
#include <QStackedLayout>
#include <QToolButton>

namespace covey {

CoverageView::CoverageView(WorkbenchContext& context)
    : m_context(context)
    , m_chart(new Chart)
    , m_heatMap(new PairHeatMap)
    , m_chartPanel(new Panel(tr("Coverage across runs"), m_chart))
    , m_pairsPanel(new Panel(tr("All these runs together"), m_heatMap))
    , m_exports{makeExportAction(this, *m_chart, tr("Export the Coverage Chart…"), "coverage"),
                makeExportAction(this, *m_heatMap, tr("Export the Pairs of All Runs…"), "pairs")}
{
    m_chartPanel->addTool(makeToolButton(m_exports[0]));
    m_pairsPanel->addTool(makeToolButton(m_exports[1]));
    m_chartPanel->setEmptyState(
        new EmptyState("chart", tr("No finished runs match"), tr("Widen the filters above, or run the agent.")));
    m_chart->setDescriber([this](int series, std::size_t point) { return describe(m_runsOfSeries[series][point]); });
    connect(m_chart, &Chart::pointClicked, this, [this](int series, std::size_t point) {
        m_context.request(ShowRunInHistory{m_coverage.runs[m_runsOfSeries[series][point]].id});
    });
    auto* choice = new Segments(tr("Coverage of"), {tr("Pairs"), tr("Source")});
    auto* views = new QStackedLayout;
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(choice, 0, Qt::AlignLeft);
    // First, since a stack shows what it is given, and without a parent that would be a window.
    column->addLayout(views, 1);
    views->addWidget(makeSplitter("history-coverage", Qt::Horizontal, {{m_chartPanel, 62}, {m_pairsPanel, 38}}));
    connect(choice, &Segments::currentChanged, this, [this, views](int index) {
        if (m_source == nullptr) {
            views->addWidget(m_source = new SourceView(m_context));
        }
        views->setCurrentIndex(index);
    });
}

void CoverageView::load(const std::string& path, const RunFilter& filter)
{
    if (m_source != nullptr && m_source->isVisible()) {
        m_source->refresh();
    }
    m_job.start([path, filter] { return pairsOverRuns(path, filter); },
                [this](Result<CoverageOverRuns> coverage) {
                    if (!coverage) {
                        return m_context.showProblem(coverage.error());
                    }
                    if (coverage->runs != m_coverage.runs || coverage->runs.empty()) {
                        m_coverage = std::move(*coverage);
                        showCoverage();
                    }
                });
}

void CoverageView::showCoverage()
{
    const std::vector<RunSummary>& runs = m_coverage.runs;
    m_chartPanel->setEmpty(runs.empty());
    m_pairsPanel->setHidden(runs.empty());
    m_chartPanel->setCaption({});
    if (runs.empty()) {
        return;
    }
    std::vector<ChartSeries> series;
    m_runsOfSeries.clear();
    const auto add = [&](ChartSeries look, const std::function<std::optional<std::uint64_t>(std::size_t)>& pairsOf) {
        std::vector<Point> points;
        std::vector<std::size_t> indexes;
        for (std::size_t run = 0; run < runs.size(); ++run) {
            if (const std::optional<std::uint64_t> pairs = pairsOf(run)) {
                points.push_back({run + 1.0, static_cast<double>(*pairs)});
                indexes.push_back(run);
            }
        }
        if (!points.empty()) {
            look.points = chartPoints(std::move(points));
            series.push_back(std::move(look));
            m_runsOfSeries.push_back(std::move(indexes));
        }
    };
    using Style = ChartSeries::Style;
    add({.name = tr("Feasible"), .style = Style::Dashed, .tone = Tone::Neutral},
        [&](std::size_t run) { return runs[run].pairsTotal; });
    add({.name = tr("Any run so far"), .style = Style::FilledSteps},
        [&](std::size_t run) { return m_coverage.coveredSoFar[run]; });
    for (const Verdict status :
         {Verdict::Passed, Verdict::Failed, Verdict::OutOfOrder, Verdict::Inconclusive, Verdict::Stopped}) {
        add({.name = statusLook(status).name, .style = Style::Dots, .tone = statusLook(status).tone},
            [&](std::size_t run) {
                return runs[run].status == status ? std::optional(runs[run].pairsCovered) : std::nullopt;
            });
    }
    m_chart->setAxes(
        {.title = tr("Runs, oldest first"), .unit = ChartAxis::Unit::Count, .low = 0.5, .high = runs.size() + 0.5},
        {.title = tr("Pairs covered"), .unit = ChartAxis::Unit::Count, .low = 0});
    m_chart->setSeries(std::move(series));
    m_chartPanel->setCaption(
        tr("%1 · %2 to %3")
            .arg(toQt(m_coverage.agent->name), whenText(runs.front().started), whenText(runs.back().started)));
    m_heatMap->setAgent(*m_coverage.agent);
    m_heatMap->setFeasibility(m_coverage.feasibility);
    m_heatMap->setPairs(m_coverage.pairs);
    m_pairsPanel->setCaption(tr("%1 of %2 pairs").arg(m_coverage.pairs.size()).arg(runs.back().pairsTotal));
}

QString CoverageView::describe(std::size_t run) const
{
    const RunSummary& summary = m_coverage.runs[run];
    return tr("%1, run %2, %3").arg(whenText(summary.started)).arg(summary.id).arg(stepCount(summary.steps))
        + (summary.commit.empty() ? QString() : '\n' + tr("at commit %1").arg(toQt(summary.commit).left(7)));
}

} // namespace covey
