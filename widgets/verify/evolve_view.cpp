#include "widgets/verify/evolve_view.h"

#include "core/model/step/quality.h"
#include "core/results/episode_details.h"
#include "widgets/common/words.h"
#include "widgets/verify/result_table.h"
#include "widgets/verify/verdict_card.h"
#include "widgets/verify/way_panel.h"
#include "widgets/views/chart.h"

#include <QComboBox>
#include <QLocale>
#include <QSplitter>
#include <QToolButton>

#include "core/base/text.h"
#include <cmath>

namespace covey {
namespace {

/// The index of the series that lies on top in each chart: the best so far, and the front.
constexpr int leadingSeries = 1;

QString measureWords(double value)
{
    const int digits = std::abs(value) < 1e4 ? 4 : 10;
    return std::isnan(value) ? "–" : QLocale().toString(value, 'g', digits);
}

QString nameOf(const Goal& goal)
{
    return toQt(elide(toQt(goal.expression.front().source).simplified().toStdString(), 28));
}

Finding wayOf(const Agent& agent, const Specimen& specimen)
{
    Finding way;
    covey::describe(way, agent, *specimen.events);
    return way;
}

} // namespace

EvolveView::EvolveView(WorkbenchContext& context)
    : m_context(context)
    , m_card(new VerdictCard)
    , m_goal(new QComboBox)
    , m_fitness(new Chart)
    , m_front(new Chart)
    , m_fitnessPanel(new Panel(tr("Fitness by generation"), m_fitness))
    , m_frontPanel(new Panel(tr("Pareto front"), m_front))
    , m_hardest(makeResultTable(tr("Hardest tests"), {tr("Test"), tr("Qualities")}, 1))
    , m_hardestPanel(new Panel(tr("Hardest tests"), m_hardest))
    , m_way(new WayPanel(context, tr("Test"), tr("Choose one of the hardest tests.")))
{
    m_goal->setAccessibleName(tr("Goal"));
    m_goal->setProperty("compact", true);
    m_goal->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_fitnessPanel->addTool(m_goal);
    m_hardestPanel->setEmptyState(
        new EmptyState("flag", tr("No tests yet"), tr("They are listed here when a search ends.")));
    for (const auto& [panel, chart, stem] :
         {std::tuple(m_fitnessPanel, m_fitness, "fitness"), std::tuple(m_frontPanel, m_front, "front")}) {
        panel->setEmptyState(new EmptyState("chart", tr("Nothing searched yet"), tr("Press F5 to start.")));
        panel->addTool(makeToolButton(makeExportAction(this, *chart, tr("Export the Chart…"), stem)));
    }
    m_fitness->setDescriber(
        [this](int series, std::size_t point) { return describe(specimenInFitness(series, point)); });
    m_front->setDescriber([this](int series, std::size_t point) { return describe(&specimenInFront(series, point)); });
    QSplitter* charts = makeSplitter("evolve/charts", Qt::Horizontal, {{m_fitnessPanel, 1}, {m_frontPanel, 1}});
    QSplitter* tests = makeSplitter("evolve/tests", Qt::Horizontal, {{m_hardestPanel, 1}, {m_way, 1}});
    addParts(makeColumn(this), {m_card, {makeSplitter("evolve/rows", Qt::Vertical, {{charts, 3}, {tests, 2}}), 1}});
    connect(m_goal, &QComboBox::activated, this, [this] {
        m_fitness->resetZoom();
        m_front->resetZoom();
        if (m_quality) {
            plotFitness();
            plotFront();
        }
    });
    connect(m_fitness, &Chart::pointClicked, this,
            [this](int series, std::size_t point) { open(specimenInFitness(series, point)); });
    connect(m_front, &Chart::pointClicked, this,
            [this](int series, std::size_t point) { open(&specimenInFront(series, point)); });
    connect(m_hardest, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem* row) { showHardest(m_hardest->indexOfTopLevelItem(row)); });
    connect(m_hardest, &QTreeWidget::itemActivated, m_way, &WayPanel::openInReplay);
}

void EvolveView::showAgent(std::shared_ptr<const Agent> agent)
{
    m_agent = std::move(agent);
    m_hardest->clear();
    m_hardestPanel->setEmpty(true);
    m_hardestPanel->setCaption({});
    m_way->clear();
    m_findings.clear();
    m_goal->clear();
    for (const Goal* goal : m_agent ? qualityGoalsOf(*m_agent) : std::vector<const Goal*>()) {
        m_goal->addItem(nameOf(*goal));
    }
    m_goal->setVisible(m_goal->count() > 1);
    m_frontPanel->setTitle(m_goal->count() > 1 ? tr("Pareto front") : tr("All tests"));
    m_card->say(
        {tr("Evolve the hardest tests"), "spark", Tone::Accent},
        m_goal->count() > 0
            ? tr("Breeds the environments and sequences that drive the agent's qualities furthest.")
            : tr("In Design, give the agent a goal to maximize or minimize, or try the cleaning robot example."));
    m_fitness->resetZoom();
    m_front->resetZoom();
    showQuality(nullptr, 0);
}

void EvolveView::showProgress(std::shared_ptr<const QualityReport> soFar, bool shrinking, double seconds)
{
    m_card->say({shrinking ? tr("Shrinking") : tr("Searching"), "search", Tone::Accent},
                tr("Shift+F5 stops, and keeps what was found."), true);
    showQuality(std::move(soFar), seconds);
}

void EvolveView::showResult(RunReport report)
{
    m_findings = std::move(report.findings);
    if (!m_findings.empty()) {
        m_card->say(statusLook(Verdict::Failed), retranslated(m_findings[0].failure.message));
    } else if (report.problem) {
        m_card->say(lookOf(Verdict::OutOfOrder), translated(*report.problem));
    } else if (report.verdict == Verdict::Inconclusive) {
        m_card->say(lookOf(report.verdict), translated(report.why));
    } else {
        m_card->say(statusLook(report.stopped ? Verdict::Stopped : Verdict::Passed),
                    tr("No test failed. Click a point to open it in Replay."));
    }
    showQuality(report.quality, report.seconds);
    m_hardestPanel->setCaption(tr("seed %1").arg(report.seed));
    listHardest();
}

void EvolveView::showQuality(std::shared_ptr<const QualityReport> quality, double seconds)
{
    const bool isNew = m_quality != quality;
    m_quality = std::move(quality);
    for (Panel* panel : {m_fitnessPanel, m_frontPanel}) {
        panel->setEmpty(!m_quality);
    }
    if (!m_quality) {
        return m_card->setFigures({});
    }
    constexpr std::size_t goalsInCard = 2;
    QList<std::pair<QString, QString>> figures;
    for (std::size_t goal = 0; goal < std::min(m_quality->goals.size(), goalsInCard); ++goal) {
        figures.emplace_back(nameOf(*m_quality->goals[goal]),
                             measureWords(m_quality->best[goal] ? m_quality->best[goal]->values[goal] : NAN));
    }
    figures.append({{tr("tests"), groupedNumber(m_quality->evaluations)}, {tr("time"), shortDuration(seconds * 1e9)}});
    m_card->setFigures(figures);
    if (isNew) {
        plotFitness();
        plotFront();
    }
}

std::size_t EvolveView::shownGoal() const
{
    return std::max(0, m_goal->currentIndex());
}

void EvolveView::plotFitness()
{
    const std::size_t index = shownGoal();
    const Goal& goal = *m_quality->goals[index];
    std::vector<Point> best;
    std::vector<Point> mean;
    for (const QualityGeneration& generation : m_quality->generations) {
        const double number
            = std::ceil(static_cast<double>(generation.evaluations) / static_cast<double>(m_quality->population));
        best.push_back({number, generation.best[index] ? generation.best[index]->values[index] : NAN});
        mean.push_back({number, generation.mean[index]});
    }
    const double last = std::max(2.0, best.empty() ? 0 : best.back().x);
    std::vector<ChartSeries> series{
        {tr("Mean"), ChartSeries::Style::Line, 1, chartPoints(std::move(mean))},
        {tr("Best so far"), ChartSeries::Style::LineAndDots, 0, chartPoints(std::move(best))}};
    if (goal.failBeyond) {
        series.push_back({tr("Limit"), ChartSeries::Style::Dashed, 0,
                          chartPoints({{1, *goal.failBeyond}, {last, *goal.failBeyond}}), Tone::Bad});
    }
    m_fitnessPanel->setCaption(goal.type == Goal::Type::Maximize ? tr("higher is harder") : tr("lower is harder"));
    m_fitness->setAxes({tr("Generation"), ChartAxis::Unit::Count, false, 1, last}, {nameOf(goal)});
    m_fitness->setSeries(std::move(series));
}

/// With one goal, its values over the run. With more, the shown one against the next.
void EvolveView::plotFront()
{
    const std::size_t x = shownGoal();
    const std::size_t y = (x + 1) % m_quality->goals.size();
    const auto pointsOf = [&](const std::vector<Specimen>& specimens) {
        std::vector<Point> points(specimens.size());
        std::ranges::transform(specimens, points.begin(), [&](const Specimen& each) {
            return Point{x == y ? static_cast<double>(each.evaluation) : each.values[x], each.values[y]};
        });
        return chartPoints(std::move(points));
    };
    m_front->setAxes(x == y ? ChartAxis{tr("Test"), ChartAxis::Unit::Count} : ChartAxis{nameOf(*m_quality->goals[x])},
                     {nameOf(*m_quality->goals[y])});
    m_front->setSeries(
        {{tr("Tried"), ChartSeries::Style::Dots, 0, pointsOf(m_quality->sample), Tone::Neutral},
         {tr("Hardest"), m_quality->goals.size() > 2 ? ChartSeries::Style::Dots : ChartSeries::Style::LineAndDots, 0,
          pointsOf(m_quality->front)}});
}

const Specimen* EvolveView::specimenInFitness(int series, std::size_t point) const
{
    const std::optional<Specimen>* best
        = series == leadingSeries ? &m_quality->generations[point].best[shownGoal()] : nullptr;
    return best != nullptr && *best ? &**best : nullptr;
}

const Specimen& EvolveView::specimenInFront(int series, std::size_t point) const
{
    return (series == leadingSeries ? m_quality->front : m_quality->sample)[point];
}

QString EvolveView::describe(const Specimen* specimen) const
{
    return specimen != nullptr && specimen->events
        ? tr("Click to open test %1 in Replay").arg(groupedNumber(specimen->evaluation))
        : QString();
}

void EvolveView::open(const Specimen* specimen)
{
    if (specimen != nullptr && specimen->events) {
        m_context.request(ReplayFinding{m_quality->agent, wayOf(*m_quality->agent, *specimen)});
    }
}

void EvolveView::listHardest()
{
    m_listed = m_quality ? m_quality->front : std::vector<Specimen>();
    for (std::size_t goal = 0; m_quality && m_quality->front.empty() && goal < m_quality->best.size(); ++goal) {
        if (m_quality->best[goal]) {
            m_listed.push_back(*m_quality->best[goal]);
        }
    }
    for (const Finding& finding : m_findings) {
        auto* row = new QTreeWidgetItem(m_hardest, {groupedNumber(finding.episode)});
        row->setIcon(0, icon("failed", Tone::Bad));
        setCode(*row, 1, retranslated(finding.failure.message).toStdString());
    }
    for (const Specimen& specimen : m_listed) {
        QStringList values;
        for (std::size_t goal = 0; goal < specimen.values.size(); ++goal) {
            values << nameOf(*m_quality->goals[goal]) + " = " + measureWords(specimen.values[goal]);
        }
        auto* row = new QTreeWidgetItem(m_hardest, {groupedNumber(specimen.evaluation)});
        row->setIcon(0, icon("flag", Tone::Accent));
        setCode(*row, 1, values.join(", ").toStdString());
    }
    m_hardestPanel->setEmpty(m_hardest->topLevelItemCount() == 0);
    m_hardest->setCurrentItem(m_hardest->topLevelItem(0));
}

void EvolveView::showHardest(int row)
{
    if (row < 0) {
        m_way->clear();
    } else if (row < std::ssize(m_findings)) {
        m_way->showWay(m_agent, m_findings[row], tr("Shrunk failure"));
    } else {
        const Specimen& specimen = m_listed[row - m_findings.size()];
        m_way->showWay(m_agent, wayOf(*m_agent, specimen), tr("Test %1").arg(groupedNumber(specimen.evaluation)));
    }
}

} // namespace covey
