#include "widgets/verify/search_view.h"

#include "core/model/step/quality.h"
#include "widgets/common/words.h"
#include "widgets/verify/result_table.h"
#include "widgets/verify/verdict_card.h"
#include "widgets/verify/way_panel.h"
#include "widgets/views/chart.h"

#include <QLocale>
#include <QSplitter>
#include <QToolButton>

namespace covey {
namespace {

QString outcomeOf(const Verification& result)
{
    switch (result.verdict()) {
    case Verdict::Failed:
        return SearchView::tr("The shortest way to a failure has %Ln step(s).", nullptr,
                              static_cast<int>(result.findings[0].trace.steps.size()));
    case Verdict::OutOfOrder: return translated(*result.problem);
    case Verdict::Inconclusive: return translated(result.why());
    case Verdict::Bounded:
    case Verdict::Stopped:
        return translated(result.boundWords()) + ' ' + translated(adviceOn(result.statistics).value_or(Message()));
    case Verdict::Passed: break;
    }
    return result.skipped.empty()
        ? SearchView::tr("The search was complete, and nothing failed.")
        : SearchView::tr("Nothing fails in the model. What needs the target was not checked.");
}

QString sentenceOf(const Verification& result)
{
    const QString outcome = outcomeOf(result);
    return outcome + (outcome.endsWith('.') ? " " : ". ")
        + translated(result.verdict() < Verdict::OutOfOrder ? result.assumption() : Message());
}

} // namespace

SearchView::SearchView(WorkbenchContext& context, Subject subject)
    : m_subject(subject)
    , m_card(new VerdictCard)
    , m_properties(makeResultTable(tr("Properties"), {tr("Result"), tr("Kind"), tr("Property")}, 2))
    , m_chart(new Chart)
    , m_chartPanel(new Panel(tr("New states by depth"), m_chart))
    , m_way(
          new WayPanel(context, tr("Counterexample"), tr("Choose a property that is violated, a goal or a dead end.")))
{
    m_chart->setAxes({tr("Steps from the reset"), ChartAxis::Unit::Count, false, 0, 1},
                     {tr("States"), ChartAxis::Unit::Count, false, 0});
    m_chartPanel->setEmptyState(new EmptyState("chart", tr("Nothing searched yet"), tr("Press F5 to start.")));
    m_chartPanel->addTool(makeToolButton(makeExportAction(this, *m_chart, tr("Export the Chart…"), "states")));
    auto* properties = new Panel(tr("Properties"), m_properties);
    QSplitter* rows = makeSplitter("verify/rows", Qt::Vertical, {{m_chartPanel, 4}, {m_way, 5}});
    addParts(makeColumn(this),
             {m_card, {makeSplitter("verify/columns", Qt::Horizontal, {{properties, 1}, {rows, 1}}), 1}});
    connect(m_properties, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem* row) { showWayOf(m_properties->indexOfTopLevelItem(row)); });
    connect(m_properties, &QTreeWidget::itemActivated, m_way, &WayPanel::openInReplay);
}

void SearchView::showAgent(std::shared_ptr<const Agent> agent)
{
    m_agent = std::move(agent);
    m_properties->clear();
    m_result.reset();
    m_card->say(
        {m_subject == Subject::Model ? tr("Check the model") : tr("Enumerate on the code"), "verify", Tone::Accent},
        m_subject == Subject::Model ? tr("Visits every state that the agent's model can reach. It starts no target.")
                                    : tr("Runs every sequence of commands against the target. With no depth, it leaves "
                                         "out those that reach a known state."));
    m_card->setFigures({});
    m_chartPanel->setEmpty(true);
    m_chart->resetZoom();
    listProperties();
}

void SearchView::showStatistics(const SearchStatistics& statistics, double seconds)
{
    m_card->setFigures(
        {{tr("states"), groupedNumber(statistics.states)},
         {tr("transitions"), groupedNumber(statistics.transitions)},
         {tr("depth"), groupedNumber(statistics.depth)},
         {tr("memory"),
          QLocale().formattedDataSize(static_cast<qint64>(statistics.bytes), 1, QLocale::DataSizeTraditionalFormat)},
         {tr("time"), shortDuration(seconds * 1e9)}});
    std::vector<Point> points(statistics.statesByDepth.size());
    for (std::size_t depth = 0; depth < points.size(); ++depth) {
        points[depth] = {static_cast<double>(depth), static_cast<double>(statistics.statesByDepth[depth])};
    }
    std::vector<ChartMarker> markers;
    if (m_result && !m_result->findings.empty()) {
        markers.push_back(
            {static_cast<double>(m_result->findings[0].trace.steps.size()), tr("first failure"), Tone::Bad});
    }
    m_chartPanel->setEmpty(points.empty());
    m_chart->setSeries({{tr("States"), ChartSeries::Style::LineAndDots, 0, chartPoints(std::move(points))}},
                       std::move(markers));
}

void SearchView::showProgress(const SearchStatistics& soFar, double seconds)
{
    const std::optional<Message> advice = adviceOn(soFar);
    m_card->say({tr("Searching"), "search", Tone::Accent},
                advice ? translated(*advice) : tr("Shift+F5 stops, and keeps what was found."), true);
    showStatistics(soFar, seconds);
}

void SearchView::showResult(Result<Verification> result)
{
    if (!result) {
        showAgent(m_agent);
        return m_card->say({tr("Cannot be searched"), "warning", Tone::Warning}, translated(result.error()));
    }
    m_properties->clear();
    m_result = std::move(*result);
    m_card->say(lookOf(m_result->verdict()), sentenceOf(*m_result));
    showStatistics(m_result->statistics, m_result->seconds);
    listProperties();
}

SearchView::Row SearchView::checkedRow(const QString& kind, const std::string& source,
                                       std::optional<FailureKind> failure, const Line* line) const
{
    Row row{kind, source};
    if (!m_result) {
        return row;
    }
    const auto breaksIt
        = [&](const Finding& each) { return each.failure.kind == failure && each.failure.cause == source; };
    const auto isIt = [&](const Line& skipped) { return line != nullptr && skipped.place == line->place; };
    if (const auto found = std::ranges::find_if(m_result->findings, breaksIt); found != m_result->findings.end()) {
        return {kind, source, lookOf(Verdict::Failed), &*found};
    }
    if (std::ranges::any_of(m_result->skipped, isIt)) {
        return {kind, source, {tr("Needs the target"), "circle"}};
    }
    return {kind, source,
            m_result->verdict() == Verdict::Passed ? lookOf(Verdict::Passed) : StatusLook{tr("Not broken"), "check"}};
}

std::vector<SearchView::Row> SearchView::propertyRows() const
{
    std::vector<Row> rows;
    const auto addAll = [&](const QString& kind, const Code& code, FailureKind failure) {
        for (const Line& line : code) {
            if (!line.assigns) {
                rows.push_back(checkedRow(kind, line.source, failure, &line));
            }
        }
    };
    addAll(tr("Invariant"), m_agent->invariants, FailureKind::Invariant);
    std::ranges::transform(m_agent->commitments, std::back_inserter(rows), [this](const Commitment& each) {
        return checkedRow(tr("Commitment"), each.name, FailureKind::Commitment, nullptr);
    });
    for (const Goal* goal : qualityGoalsOf(*m_agent)) {
        addAll(tr("Limit"), goal->failBeyond ? goal->expression : Code(), FailureKind::Quality);
    }
    for (const Mode& mode : m_agent->modes) {
        addAll(toQt(mode.name), mode.assertions.code, FailureKind::Assertion);
    }
    for (const Command& command : m_agent->commands) {
        const std::size_t first = rows.size();
        addAll(toQt(command.name), command.assertions, FailureKind::Assertion);
        // Two commands may assert the same words.
        for (Row& row : std::span(rows).subspan(first)) {
            if (row.finding != nullptr && row.finding->failure.command != command.name) {
                row = checkedRow(row.kind, row.source, std::nullopt, nullptr);
            }
        }
    }
    return rows;
}

void SearchView::addDiscoveries(std::vector<Row>& rows) const
{
    for (std::size_t index = 0; index < m_agent->goals.size(); ++index) {
        const Goal& goal = m_agent->goals[index];
        if (goal.type != Goal::Type::Reach) {
            continue;
        }
        Row row{tr("Goal"), sourceOf(goal.expression)};
        if (const std::optional<bool> reachable = m_result ? m_result->canReach(index) : std::nullopt;
            reachable == true) {
            row.look = {tr("Reached"), "flag", Tone::Good};
            row.way = &*m_result->statistics.witnesses[index];
        } else if (m_result) {
            row.look = {reachable ? tr("Out of reach") : tr("Not reached"), "warning", Tone::Warning};
        }
        rows.push_back(std::move(row));
    }
    if (!m_result) {
        return;
    }
    for (const Finding& finding : m_result->findings) {
        if (std::ranges::count(rows, &finding, &Row::finding) == 0) {
            rows.push_back({toQt(finding.failure.command.value_or("")), finding.failure.message,
                            lookOf(Verdict::Failed), &finding});
        }
    }
    if (const SearchStatistics& statistics = m_result->statistics; statistics.wayToDeadEnd) {
        rows.push_back({tr("Dead ends"),
                        groupedNumber(statistics.deadEnds).toStdString(),
                        {tr("Found"), "info", Tone::Accent},
                        nullptr,
                        &*statistics.wayToDeadEnd});
    }
    for (const std::string& name :
         m_result->findings.empty() && !m_result->problem ? m_result->neverEnabled() : std::vector<std::string>()) {
        rows.push_back({tr("Command"), name, {tr("Never enabled"), "warning", Tone::Warning}});
    }
}

void SearchView::listProperties()
{
    m_way->clear();
    m_rows = m_agent ? propertyRows() : std::vector<Row>();
    if (m_agent) {
        addDiscoveries(m_rows);
    }
    // First what is wrong, the shortest first; last what says nothing.
    std::ranges::stable_sort(m_rows, {}, [](const Row& row) {
        return std::tuple(row.finding == nullptr, row.finding, row.look.tone != Tone::Warning, row.way == nullptr,
                          row.look.iconName == "circle");
    });
    for (const Row& row : m_rows) {
        auto* item = new QTreeWidgetItem(m_properties, {row.look.name, row.kind.left(30)});
        item->setIcon(0, icon(row.look.iconName, row.look.tone));
        setCode(*item, 2, row.source);
    }
    if (!m_rows.empty()
        && (m_rows[0].finding != nullptr || (m_rows[0].way != nullptr && m_subject == Subject::Model))) {
        m_properties->setCurrentItem(m_properties->topLevelItem(0));
    }
}

void SearchView::showWayOf(int index)
{
    m_playing.cancel();
    const Row row = index < 0 ? Row() : m_rows[index];
    if (row.finding != nullptr) {
        return m_way->showWay(m_result->agent, *row.finding, tr("Counterexample"));
    }
    m_way->clear();
    if (row.way != nullptr) {
        m_playing.start(
            [subject = m_subject, agent = m_result->agent, way = *row.way] { return playWay(subject, agent, way); },
            [this](Finding way) { m_way->showWay(m_result->agent, std::move(way), tr("Shortest way")); });
    }
}

} // namespace covey
