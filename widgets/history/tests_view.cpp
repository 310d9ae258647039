#include "widgets/history/tests_view.h"

#include "core/base/text.h"
#include "widgets/common/panel.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/history/facts.h"
#include "widgets/history/test_table_model.h"
#include "widgets/history/verdict_grid.h"
#include "widgets/views/chart.h"

#include <QAction>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QToolButton>

namespace covey {
namespace {

QStringList kindNames()
{
    return {TestsView::tr("All"), TestsView::tr("Failing"), TestsView::tr("Flaky"), TestsView::tr("Slow"),
            TestsView::tr("Forgotten")};
}

QStringList kindMeanings()
{
    return {{},
            TestsView::tr("Tests that failed their last run"),
            TestsView::tr("Tests that passed on a retry, or changed their verdict six times, in their last 32 runs"),
            TestsView::tr("The slowest tests, which take half of all the time"),
            TestsView::tr("Tests that have not run for %1 cycles").arg(forgottenCycles)};
}

/// A test's name is one long word.
QString breakable(std::string_view text)
{
    QString spaced;
    for (const QChar character : toQt(elide(toValidUtf8(text), 200))) {
        spaced += character;
        spaced += QStringView(u"/:._[(,").contains(character) ? QString(QChar(0x200B)) : QString();
    }
    return spaced;
}

} // namespace

TestsView::TestsView(WorkbenchContext& context, QAction* import)
    : m_context(context)
    , m_model(new TestTableModel(this))
    , m_grid(new VerdictGrid(*m_model))
    , m_bar(new QWidget)
    , m_kinds(new Segments(tr("Kind of test"), kindNames()))
    , m_search(makeLineEdit(tr("Find a test"), tr("Find a test")))
    , m_empty(new EmptyState("grid", {}, {}))
    , m_name(makeParagraph({}, "strong"))
    , m_message(makeParagraph({}, "code"))
    , m_record(new Facts)
    , m_result(new Facts)
    , m_chart(new Chart)
    , m_exports{makeExportAction(this, *m_grid, tr("Export the Verdicts…"), "verdicts"),
                makeExportAction(this, *m_chart, tr("Export the Test's Times…"), "times")}
{
    m_search->setClearButtonEnabled(true);
    m_search->setMaximumWidth(240);
    addParts(makeRow(m_bar), {m_kinds, spareRoom(), {m_search, 1}});

    m_grid->setAccessibleName(tr("Verdicts"));
    QLayout* foot = addParts(makeRow(nullptr, space::tiny), {makeVerdictLegend(), {m_grid->cycleBar(), 1}});
    m_gridPanel = new Panel(tr("Tests"), makeColumnWidget({{m_grid, 1}, foot}, 0, space::tiny));
    m_gridPanel->addTool(makeToolButton(m_exports[0]));
    m_gridPanel->setEmptyState(m_empty);
    m_gridPanel->setEmpty(true);
    m_empty->addButton(tr("Import…"), "import", [import] { import->trigger(); });
    m_side = makeDetails();
    m_side->hide();
    makeColumn(this)->addWidget(makeSplitter("history-tests", Qt::Horizontal, {{m_gridPanel, 73}, {m_side, 27}}));

    connect(m_kinds, &Segments::currentChanged, this, &TestsView::narrow);
    connect(m_search, &QLineEdit::textChanged, this, &TestsView::narrow);
    connect(m_model, &QAbstractItemModel::modelReset, this, &TestsView::showRows);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &TestsView::showRecord);
    connect(m_grid, &VerdictGrid::ageChanged, this, &TestsView::showResult);
}

QWidget* TestsView::makeDetails()
{
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setTone(m_message, Tone::Bad);
    QWidget* summary = makeColumnWidget({m_name, m_record, makeRule(), m_result, m_message, spareRoom()}, space::small);
    auto* times = new Panel(tr("Time"), m_chart);
    times->addTool(makeToolButton(m_exports[1]));
    m_chart->setDescriber([this](int series, std::size_t point) {
        return m_model->describe(m_grid->currentIndex().row(), m_ages[series][point]);
    });
    connect(m_chart, &Chart::pointClicked, this,
            [this](int series, std::size_t point) { m_grid->setAge(m_ages[series][point]); });
    QWidget* side = makeSplitter("history-test", Qt::Vertical,
                                 {{new Panel(tr("Record"), makeScrollArea(summary)), 58}, {times, 42}});
    side->setMinimumWidth(270);
    return side;
}

void TestsView::load(const std::string& path)
{
    m_job.start([path] { return readTestOverview(path); },
                [this](Result<TestOverview> overview) {
                    if (!overview) {
                        return m_context.showProblem(overview.error());
                    }
                    const int scrolled = m_grid->verticalScrollBar()->value();
                    m_model->setOverview(std::make_shared<TestOverview>(std::move(*overview)));
                    if (const auto wanted = std::exchange(m_wantedCycle, std::nullopt)) {
                        return chooseCycle(*wanted);
                    }
                    m_grid->doItemsLayout();
                    m_grid->verticalScrollBar()->setValue(scrolled);
                });
}

void TestsView::showTest(const QString& name, std::int64_t cycle)
{
    m_kinds->setCurrent(0);
    m_search->clear();
    m_chosen = name.toStdString();
    m_wantedCycle = cycle;
}

void TestsView::chooseCycle(std::int64_t id)
{
    const std::vector<StoredCycle>& cycles = m_model->overview().cycles;
    m_grid->doItemsLayout();
    m_grid->scrollTo(m_grid->currentIndex());
    m_grid->setAge(
        static_cast<int>(std::ranges::find(cycles.rbegin(), cycles.rend(), id, &StoredCycle::id) - cycles.rbegin()));
}

void TestsView::narrow()
{
    m_model->narrow(static_cast<TestTableModel::Kind>(m_kinds->current()), m_search->text());
}

void TestsView::showRows()
{
    const TestOverview& overview = m_model->overview();
    const QStringList meanings = kindMeanings();
    for (int kind = 0; const QString& name : kindNames()) {
        QToolButton* button = m_kinds->button(kind);
        button->setAccessibleName(name);
        button->setToolTip(meanings[kind]);
        button->setText(name + "  " + groupedNumber(m_model->countOf(static_cast<TestTableModel::Kind>(kind++))));
    }
    const bool isEmpty = m_model->rowCount() == 0;
    m_gridPanel->setEmpty(isEmpty);
    m_side->setHidden(isEmpty);
    m_empty->setText(overview.tests.empty() ? tr("No tests yet") : tr("No tests match"),
                     overview.tests.empty() ? tr("Drop JUnit XML or CSV reports on this window, or run an agent.")
                                            : tr("Widen the filters above."));
    const QString cycles = overview.allCycles > overview.cycles.size()
        ? tr("the latest %1 of %2 cycles").arg(groupedNumber(overview.cycles.size()), groupedNumber(overview.allCycles))
        : tr("%Ln cycle(s)", nullptr, m_model->cycleCount());
    m_gridPanel->setCaption(isEmpty ? QString() : tr("%1 · Ctrl and the wheel zoom").arg(cycles));
    m_grid->setCurrentIndex(m_model->index(std::max(m_model->rowOf(m_chosen), 0), 0));
}

void TestsView::showRecord()
{
    const int row = m_grid->currentIndex().row();
    if (row < 0) {
        return;
    }
    const TestSummary& test = m_model->at(row);
    m_chosen = test.name;
    m_name->setText(breakable(test.name));
    QStringList kinds;
    for (int kind = 0; const bool holds : {test.isFailing, test.isFlaky, test.isSlow, test.isForgotten}) {
        kinds << (holds ? QStringList(kindNames()[kind + 1]) : QStringList());
        ++kind;
    }
    m_record->setRows(
        {{tr("Status"), kinds.join(", ")},
         {tr("Failures"), tr("%1 in %2").arg(groupedNumber(test.failures), runCount(test.runs))},
         {tr("Left out"), test.leftOut > 0 ? tr("%Ln cycle(s)", nullptr, static_cast<int>(test.leftOut)) : QString()}});

    std::array<std::vector<Point>, 2> points;
    m_ages.assign(points.size(), {});
    const std::vector<StoredCycle>& cycles = m_model->overview().cyclesOf(test);
    for (int index = 0; index < std::ssize(cycles); ++index) {
        if (const StoredResult* result = cycles[index].find(test.id);
            result && result->verdict != TestVerdict::Skipped) {
            points[isFailure(result->verdict)].push_back({index + 1.0, result->seconds * 1e9});
            m_ages[isFailure(result->verdict)].push_back(static_cast<int>(cycles.size()) - 1 - index);
        }
    }
    using Style = ChartSeries::Style;
    m_chart->setAxes(
        {.title = tr("Cycles, oldest first"), .unit = ChartAxis::Unit::Count, .low = 0.5, .high = cycles.size() + 0.5},
        {.unit = ChartAxis::Unit::Duration, .low = 0});
    m_chart->setSeries(
        {{.name = tr("Passed"), .style = Style::Dots, .points = chartPoints(points[0]), .tone = Tone::Good},
         {.name = tr("Failed"), .style = Style::Dots, .points = chartPoints(points[1]), .tone = Tone::Bad}});
    m_chart->resetZoom();
    showResult();
}

void TestsView::showResult()
{
    const int row = m_grid->currentIndex().row();
    const StoredCycle* cycle = row < 0 ? nullptr : m_model->cycleAt(row, m_grid->age());
    m_message->setText(cycle ? toQt(m_model->overview().messageOf(m_model->at(row), *cycle)) : QString());
    if (cycle == nullptr) {
        return m_result->setRows({});
    }
    const StoredResult* result = cycle->find(m_model->at(row).id);
    m_result->setRows({{tr("Cycle"), toQt(cycle->name()) + " · " + whenText(cycle->origin.started)},
                       {tr("Commit"), toQt(cycle->origin.commit).left(10)},
                       {tr("Verdict"), testVerdictText(result ? std::optional(result->verdict) : std::nullopt)},
                       {tr("Time"), result ? shortDuration(result->seconds * 1e9) : QString()}});
}

} // namespace covey
