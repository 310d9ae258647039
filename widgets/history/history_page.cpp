#include "widgets/history/history_page.h"

#include "core/features/history/browse.h"
#include "core/features/history/edit.h"
#include "widgets/common/list_table.h"
#include "widgets/common/panel.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/history/coverage_view.h"
#include "widgets/history/failures_view.h"
#include "widgets/history/filter_bar.h"
#include "widgets/history/history_files.h"
#include "widgets/history/run_details.h"
#include "widgets/history/run_table_model.h"
#include "widgets/history/selection_view.h"
#include "widgets/history/tests_view.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QHideEvent>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>
#include <QTableView>
#include <QToolButton>

namespace covey {
namespace {

/// Changes when any program writes to the history. An empty log comes and goes with every reader.
QString stampOf(const std::string& path)
{
    QString stamp = toQt(path);
    for (const QFileInfo& file : {QFileInfo(toQt(path)), QFileInfo(toQt(path) + "-wal")}) {
        if (file.size() > 0) {
            stamp += QString(" %1@%2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
        }
    }
    return stamp;
}

/// Its files, and the folder in which they may appear.
void watchHistory(QFileSystemWatcher& watcher, const QString& path)
{
    if (const QStringList watched = watcher.files() + watcher.directories(); !watched.isEmpty()) {
        watcher.removePaths(watched);
    }
    QString folder = QFileInfo(QDir().absoluteFilePath(path)).path();
    while (!QFileInfo::exists(folder)) {
        folder = QFileInfo(folder).path();
    }
    QStringList paths{path, path + "-wal", folder};
    paths.removeIf([](const QString& each) { return !QFileInfo::exists(each); });
    watcher.addPaths(paths);
}

} // namespace

HistoryPage::HistoryPage(WorkbenchContext& context)
    : Page(context)
    , m_banner(new Banner)
    , m_filters(new FilterBar)
    , m_segments(new Segments(tr("View"), {tr("Runs"), tr("Failures"), tr("Coverage"), tr("Tests"), tr("Selection")}))
    , m_stack(new QStackedLayout)
    , m_model(new RunTableModel(this))
    , m_table(new QTableView)
    , m_empty(new EmptyState("history", {}, {}))
    , m_failures(new FailuresView(context))
    , m_coverage(new CoverageView(context))
    , m_files(new HistoryFiles(context, *this, *m_banner))
    , m_import(makeAction(this, tr("Import Reports…"), "import", QKeySequence("Ctrl+I"), [this] { m_files->import(); }))
    , m_tests(new TestsView(context, m_import))
    , m_selection(new SelectionView(context, *m_banner, m_import))
    , m_writer(context)
{
    makeActions();
    QLayout* top = addParts(makeRow(nullptr, 0, space::medium),
                            {m_segments, {m_filters, 1}, {m_tests->bar(), 1}, {m_selection->bar(), 1}});
    m_tests->bar()->hide();
    m_selection->bar()->hide();
    addParts(makeColumn(this), {top, m_banner, {m_stack, 1}});
    for (QWidget* view :
         std::initializer_list<QWidget*>{makeRunsView(), m_failures, m_coverage, m_tests, m_selection}) {
        m_stack->addWidget(view);
    }

    connect(m_segments, &Segments::currentChanged, this, &HistoryPage::showView);
    connect(m_filters, &FilterBar::changed, this, [this] { refresh(false); });
    connect(m_failures, &FailuresView::runsWanted, this, [this](const Cause& cause, const QString& caption) {
        m_segments->setCurrent(Runs);
        m_filters->narrowTo({.cause = cause}, caption);
    });
    connect(&context, &WorkbenchContext::runStored, this, &HistoryPage::refreshIfChanged);
    connect(&context, &WorkbenchContext::workspaceChanged, m_banner, &QWidget::hide);
    connect(&context, &WorkbenchContext::workspaceChanged, m_filters, &FilterBar::clear);
    m_watch.setInterval(1000);
    m_watch.setSingleShot(true);
    const auto lookSoon = [this] {
        if (isVisible() && !m_watch.isActive()) {
            m_watch.start();
        }
    };
    auto* watcher = new QFileSystemWatcher(this);
    connect(watcher, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(watcher, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    connect(&context, &WorkbenchContext::workspaceChanged, this, lookSoon);
    connect(&context, &WorkbenchContext::currentAgentChanged, this, lookSoon);
    connect(&m_watch, &QTimer::timeout, this, [this, &context, watcher, lookSoon] {
        watchHistory(*watcher, context.historyPath());
        refreshIfChanged();
        if (m_model->isLoading() || m_model->hasRunning()) {
            lookSoon();
        }
    });
}

void HistoryPage::makeActions()
{
    m_replay
        = makeAction(this, tr("Replay"), "replay", {}, [this] { context().request(ReplayRun{selectedIds().at(0)}); });
    m_tag = makeAction(this, tr("Add a Tag"), "tag", QKeySequence("Ctrl+T"), [this] { m_details->beginTag(); });
    m_delete
        = makeAction(this, tr("Delete the Selected Runs"), "trash", QKeySequence::Delete, [this] { deleteSelected(); });
    m_undo = makeAction(this, tr("Undo Delete"), "undo", QKeySequence::Undo, [this] { undoDelete(); });
    m_undo->setEnabled(false);
    m_exportSelected = makeAction(this, tr("Export the Selected Runs…"), "export", {},
                                  [this] { m_files->exportRuns({.ids = selectedIds()}); });
    m_exportListed
        = makeAction(this, tr("Export All That Match…"), "export", {}, [this] { m_files->exportRuns(filter()); });
    m_import->setIconText(tr("Import…"));
    m_merge = makeAction(this, tr("Merge Other Histories…"), "branch", {}, [this] { m_files->merge(); });
    m_merge->setIconText(tr("Merge…"));
    m_check = makeAction(this, tr("Check the History"), "verify", {}, [this] { m_files->check(); });
    m_check->setIconText(tr("Check"));
    for (const View view : {Runs, Failures, Coverage, Tests, ToRun}) {
        m_viewActions << makeAction(this, m_segments->button(view)->text(), {},
                                    QKeySequence(QString("Alt+%1").arg(view + 1)),
                                    [this, view] { m_segments->setCurrent(view); });
    }
}

QWidget* HistoryPage::makeRunsView()
{
    m_table->setModel(m_model);
    dressTable(*m_table, 28, {60, 116, 120, 98, 94, 68, 72, 0});
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    m_listPanel = new Panel(tr("Runs"), m_table);
    m_listPanel->setEmptyState(m_empty);
    m_emptyButton = m_empty->addButton(
        {}, {}, [this] { m_filters->isNarrowed() ? m_filters->clear() : context().showPage("explore"); });
    m_details = new RunDetails(context(), m_replay, m_delete);

    connect(m_table, &QTableView::activated, m_replay, &QAction::trigger);
    connect(m_table, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        QMenu::exec({m_replay, m_tag, m_exportSelected, m_delete}, m_table->viewport()->mapToGlobal(point));
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HistoryPage::showSelection);
    connect(m_model, &RunTableModel::loaded, this, &HistoryPage::takeRuns);
    connect(m_model, &RunTableModel::problemFound, this, [this](const Problem& problem) {
        takeRuns();
        m_empty->setText(tr("The history cannot be read"), translated(problem));
        m_emptyButton->hide();
    });
    connect(m_details, &RunDetails::tagChanged, this, [this](const QString& tag, bool present) {
        m_writer.write([path = m_path, runs = selectedIds(), tag = tag.toStdString(),
                        present] { return tagRuns(path, runs, {&tag, 1}, present); },
                       [this] { refresh(); });
    });
    showSelection();
    return makeSplitter("history-runs", Qt::Horizontal, {{m_listPanel, 68}, {m_details, 32}});
}

QWidget* HistoryPage::makeTools()
{
    QPushButton* out = makeButton(tr("Export"), "export");
    out->setMenu(new QMenu(out));
    out->menu()->addActions({m_exportSelected, m_exportListed});
    return makeRowWidget({makeButton(m_check), makeButton(m_merge), makeButton(m_import), out});
}

QList<QAction*> HistoryPage::menuActions(Menu menu) const
{
    switch (menu) {
    case Menu::File:
        return QList<QAction*>{m_import, m_exportSelected, m_exportListed,           m_merge,
                               m_check,  nullptr,          m_details->exportAction()}
        << m_coverage->exportActions() << m_tests->exportActions() << m_selection->exportAction();
    case Menu::Edit: return QList<QAction*>{m_undo, m_tag, m_delete, nullptr} << m_selection->copyActions();
    case Menu::Run: return {m_selection->runAction()};
    case Menu::View: return QList(m_viewActions) << m_replay;
    default: return {};
    }
}

void HistoryPage::open(const PageRequest& request)
{
    if (const auto* shown = std::get_if<ShowRunInHistory>(&request)) {
        m_wanted = shown->runId;
        m_segments->setCurrent(Runs);
        refresh();
    } else if (const auto* test = std::get_if<ShowTestInHistory>(&request)) {
        m_tests->showTest(test->name, test->cycle);
        m_segments->setCurrent(Tests);
        refresh();
    } else if (const auto* reports = std::get_if<ImportReportFiles>(&request)) {
        m_segments->setCurrent(m_stack->currentIndex() == ToRun ? ToRun : Tests);
        m_files->import(reports->files);
    }
}

bool HistoryPage::mayClose()
{
    commitDelete();
    return true;
}

void HistoryPage::showEvent(QShowEvent* /*event*/)
{
    m_watch.start();
    refresh();
}

void HistoryPage::hideEvent(QHideEvent* event)
{
    m_watch.stop();
    if (!event->spontaneous()) {
        commitDelete();
    }
}

void HistoryPage::showView(int view)
{
    commitDelete();
    m_stack->setCurrentIndex(view);
    m_filters->setAgentOnly(view == Failures);
    m_filters->setVisible(view < Tests);
    m_tests->bar()->setVisible(view == Tests);
    m_selection->bar()->setVisible(view == ToRun);
    showSelection();
    refresh();
}

void HistoryPage::refresh(bool sameList)
{
    if (const std::string path = context().historyPath().toStdString(); path != m_path) {
        commitDelete();
        m_removing.clear();
        m_path = path;
    }
    m_stamp = stampOf(m_path);
    for (QAction* action : {m_import, m_merge, m_check}) {
        action->setEnabled(!m_path.empty());
    }
    if (m_path.empty()) {
        return takeRuns();
    }
    switch (m_stack->currentIndex()) {
    case Runs: m_model->load(m_path, filter(), sameList); break;
    case Failures: m_failures->load(m_path, filter().agent); break;
    case Tests: m_tests->load(m_path); break;
    case ToRun: m_selection->load(m_path); break;
    default: m_coverage->load(m_path, filter());
    }
    m_choicesJob.start([path = m_path] { return filterChoices(path); },
                       [this](const FilterChoices& choices) { m_filters->setChoices(choices.agents, choices.tags); });
}

void HistoryPage::refreshIfChanged()
{
    // A run that is killed changes no file.
    const bool isStale = m_stamp != stampOf(context().historyPath().toStdString())
        || (m_stack->currentIndex() < Tests && m_model->hasRunning());
    if (isVisible() && isStale && !m_model->isLoading()) {
        refresh();
    }
}

void HistoryPage::takeRuns()
{
    const bool isEmpty = m_model->rowCount() == 0;
    const bool isNarrowed = m_filters->isNarrowed();
    m_listPanel->setEmpty(isEmpty);
    const QString total = isEmpty ? QString() : groupedNumber(m_model->total());
    m_listPanel->setCaption(m_model->total() > 1 ? tr("%1 · Ctrl+click two to compare them").arg(total) : total);
    m_table->setColumnHidden(RunTableModel::Commit, !m_model->hasCommits());
    m_details->setHidden(isEmpty);
    m_exportListed->setEnabled(!isEmpty);
    m_empty->setText(isNarrowed ? tr("No runs match") : tr("No runs yet"),
                     isNarrowed ? tr("Widen the filters above.")
                                : tr("Every run in this workspace is stored here, from the workbench and from the "
                                     "command line."));
    m_emptyButton->setText(isNarrowed ? tr("Clear the filters") : tr("Go to Explore"));
    m_emptyButton->show();
    if (m_wanted && m_model->rowOf(*m_wanted) < 0 && filter().ids != std::vector{*m_wanted}) {
        return m_filters->narrowTo({.ids = {*m_wanted}}, tr("Run %1").arg(*m_wanted));
    }
    if (const auto wanted = std::exchange(m_wanted, std::nullopt);
        wanted || !m_table->selectionModel()->hasSelection()) {
        const int row = wanted ? m_model->rowOf(*wanted) : std::max(m_table->currentIndex().row(), 0);
        m_table->selectionModel()->setCurrentIndex(m_model->index(row, 0),
                                                   QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
    showSelection();
}

void HistoryPage::showSelection()
{
    const std::vector<RunSummary> runs = selectedRuns();
    for (QAction* action : {m_tag, m_delete, m_exportSelected}) {
        action->setEnabled(!runs.empty() && m_stack->currentIndex() == Runs);
    }
    m_replay->setEnabled(runs.size() == 1 && m_stack->currentIndex() == Runs);
    m_details->setRuns(m_path, runs);
}

RunFilter HistoryPage::filter() const
{
    RunFilter filter = m_filters->filter();
    filter.exceptIds = m_hidden;
    std::ranges::copy(m_removing, std::back_inserter(filter.exceptIds));
    return filter;
}

std::vector<RunSummary> HistoryPage::selectedRuns() const
{
    QModelIndexList rows = m_table->selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    std::vector<RunSummary> runs;
    for (const QModelIndex& row : rows) {
        runs.push_back(m_model->at(row.row()));
    }
    return runs;
}

std::vector<std::int64_t> HistoryPage::selectedIds() const
{
    std::vector<std::int64_t> ids;
    std::ranges::transform(selectedRuns(), std::back_inserter(ids), &RunSummary::id);
    return ids;
}

void HistoryPage::deleteSelected()
{
    commitDelete();
    for (const RunSummary& run : selectedRuns()) {
        if (run.status != Unfinished::Running) {
            m_hidden.push_back(run.id);
        }
    }
    if (m_hidden.empty()) {
        return m_banner->say(Tone::Warning, tr("A run that is still going cannot be deleted."));
    }
    m_banner->say(Tone::Neutral, tr("Deleted %1.").arg(runCount(m_hidden.size())));
    m_banner->addButton(tr("Undo"), [this] { undoDelete(); });
    m_undo->setEnabled(true);
    refresh();
}

void HistoryPage::undoDelete()
{
    m_hidden.clear();
    m_banner->hide();
    m_undo->setEnabled(false);
    refresh();
}

void HistoryPage::commitDelete()
{
    if (m_hidden.empty()) {
        return;
    }
    const std::vector<std::int64_t> runs = std::exchange(m_hidden, {});
    m_removing.insert(m_removing.end(), runs.begin(), runs.end());
    m_banner->hide();
    m_undo->setEnabled(false);
    m_writer.write([path = m_path, runs] { return deleteRuns(path, runs).map([](const Removal&) {}); },
                   [this, runs] {
                       std::erase_if(m_removing, [&](std::int64_t run) { return std::ranges::count(runs, run) > 0; });
                       refresh();
                   });
}

} // namespace covey
