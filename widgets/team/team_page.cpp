#include "widgets/team/team_page.h"

#include "core/base/install_folder.h"
#include "core/base/run_program.h"
#include "core/base/text.h"
#include "core/base/write_file.h"
#include "core/features/ranking/budget_text.h"
#include "core/features/team/regenerate.h"
#include "core/features/team/stored_cycles.h"
#include "core/features/workspace/load_agent.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/document/open_documents.h"
#include "widgets/team/cycle_view.h"
#include "widgets/team/what_if_view.h"
#include "widgets/team/willingness_panel.h"

#include <QAction>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QRandomGenerator>
#include <QStackedLayout>
#include <QStandardPaths>
#include <QThread>

namespace covey {
namespace {

QLineEdit* makeTeamField(const QString& name, const QString& hint, int width)
{
    QLineEdit* field = makeLineEdit(name, name);
    field->setToolTip(hint);
    field->setMaximumWidth(width);
    return field;
}

/// Copies the example, with its change made, to the user's folder unless it is there; builds it; and gives the folder.
Result<QString> prepareTeamExample()
{
    const QDir source(toQt(installFolder()) + "/share/covey/team/example");
    const QDir copy(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/team-example");
    copy.mkpath(".covey");
    // Nothing is replaced, so the changed files go first.
    for (const QFileInfo& file :
         QDir(source.filePath("changed")).entryInfoList(QDir::Files) + source.entryInfoList(QDir::Files)) {
        const QString destination = copy.filePath(file.fileName());
        if (QFileInfo::exists(destination)) {
            continue;
        }
        if (const Result<> copied = copyFile(file.filePath().toStdString(), destination.toStdString()); !copied) {
            return fail(copied.error());
        }
    }
    // gcov's notes name their own place, so the library cannot come ready built.
    constexpr double buildSeconds = 30;
    const Result<ProgramResult> build = runProgram({.arguments = {"sh", copy.filePath("build.sh").toStdString()}},
                                                   {.seconds = buildSeconds, .mergesStreams = true});
    if (!build || build->status != 0) {
        return fail(message("The example needs a C compiler, and could not be built: %1",
                            build ? toValidUtf8(trimmed(build->output)) : build.error().message.text()));
    }
    return copy.path();
}

} // namespace

TeamPage::TeamPage(WorkbenchContext& context)
    : Page(context)
    , m_mode(new Segments(tr("View"), {tr("Runs"), tr("What if")}))
    , m_runs(new QComboBox)
    , m_budget(makeTeamField(tr("Budget"), tr("Seconds of work, or a share such as 30%. Empty: no limit"), 90))
    , m_changed(makeTeamField(tr("Changed files"), tr("From the workspace, with spaces between them"), 220))
    , m_run(makeAction(this, tr("Run Team"), "play", QKeySequence("F5"), [this] { run(); }))
    , m_stop(makeAction(this, tr("Stop"), "stop", QKeySequence("Shift+F5"), [this] { m_live.stop(); }))
    , m_empty(new EmptyState("team", tr("The team has not run yet"),
                             tr("The agents of this workspace decide who runs, share a budget, and help each other "
                                "reach their goals.")))
    , m_cycleView(new CycleView(m_playhead, context))
    , m_whatIf(new WhatIfView)
    , m_stack(new QStackedLayout(this))
{
    m_runs->setAccessibleName(tr("Stored runs"));
    m_runs->setPlaceholderText(tr("Stored runs"));
    m_runs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_runs->setMinimumContentsLength(26);
    m_empty->addButton(tr("Run the team"), "play", [this] { run(); });
    m_empty->addButton(tr("Try the example"), "spark", [this] { openExample(); });
    for (QWidget* view : std::initializer_list<QWidget*>{m_empty, m_cycleView, m_whatIf}) {
        m_stack->addWidget(view);
    }
    connect(m_mode, &Segments::currentChanged, this, &TeamPage::updateState);
    connect(m_runs, &QComboBox::activated, this, [this] { openRun(m_runs->currentData().toLongLong()); });
    connect(m_budget, &QLineEdit::returnPressed, m_run, &QAction::trigger);
    connect(m_changed, &QLineEdit::returnPressed, m_run, &QAction::trigger);
    connect(&m_playhead, &Playhead::cycleChanged, this, &TeamPage::updateState);
    connect(&m_live, &LiveCycle::progressed, this,
            [this](const std::shared_ptr<const team::Cycle>& cycle) { m_playhead.extend(cycle, true); });
    connect(&m_live, &LiveCycle::finished, this,
            [this](const std::shared_ptr<const Result<TeamReport>>& report) { takeReport(*report); });
    connect(&context, &WorkbenchContext::stopWanted, &m_live, &LiveCycle::stop);
    connect(&context, &WorkbenchContext::workspaceChanged, this, [this] {
        m_live.abandon();
        m_loading.cancel();
        m_runs->clear();
        m_playhead.open(std::make_shared<team::Cycle>());
        reload();
    });
    updateState();
}

TeamPage::~TeamPage()
{
    // Its views look at the playhead, which goes before a widget's children do.
    delete m_cycleView;
}

QWidget* TeamPage::makeTools()
{
    QPushButton* run = makeButton(m_run, "primary");
    QPushButton* stop = makeButton(m_stop);
    QWidget* tools = makeRowWidget({m_mode, m_runs, m_budget, m_changed, run, stop});
    stop->hide();
    connect(m_stop, &QAction::enabledChanged, tools, [run, stop](bool isRunning) {
        run->setVisible(!isRunning);
        stop->setVisible(isRunning);
    });
    return tools;
}

QList<QAction*> TeamPage::menuActions(Menu menu) const
{
    if (menu == Menu::File) {
        return m_cycleView->exportActions() + m_whatIf->exportActions();
    }
    return menu == Menu::Run ? QList<QAction*>{m_run, m_stop, nullptr} + m_cycleView->playActions() : QList<QAction*>();
}

bool TeamPage::isBusy() const
{
    return m_live.isRunning() || m_listing.isBusy() || m_loading.isBusy() || m_learning.isBusy() || m_whatIf->isBusy();
}

void TeamPage::showEvent(QShowEvent* /*event*/)
{
    reload();
}

void TeamPage::hideEvent(QHideEvent* /*event*/)
{
    if (!m_live.isRunning()) {
        m_playhead.setPlaying(false);
    }
}

void TeamPage::updateState()
{
    const bool isRunning = m_live.isRunning();
    m_run->setEnabled(!isRunning);
    m_stop->setEnabled(isRunning);
    m_runs->setEnabled(!isRunning && m_runs->count() > 0);
    m_mode->setEnabled(m_hasModel);
    QWidget* cycle = m_playhead.cycle().members.empty() && !isRunning ? static_cast<QWidget*>(m_empty) : m_cycleView;
    m_stack->setCurrentWidget(m_mode->current() == 1 && m_hasModel ? m_whatIf : cycle);
}

void TeamPage::run()
{
    const std::string workspace = context().workspace().toStdString();
    TeamOptions options{.folder = workspace,
                        .workers = static_cast<std::size_t>(QThread::idealThreadCount()),
                        .seed = QRandomGenerator::global()->generate(),
                        .historyPath = defaultHistoryPath(workspace)};
    for (const QString& file : QProcess::splitCommand(m_changed->text())) {
        const QFileInfo within(QDir(context().workspace()), file);
        options.changedFiles.push_back((within.exists() ? within.filePath() : file).toStdString());
    }
    const Result<> budgeted = m_budget->text().trimmed().isEmpty()
        ? Result<>()
        : parseBudget(m_budget->text().toStdString()).map([&](const TimeBudget& limit) { options.budget = limit; });
    setTone(m_budget, budgeted ? Tone::Neutral : Tone::Bad);
    if (!budgeted) {
        return context().showProblem(budgeted.error());
    }
    if (m_live.isRunning() || !context().saveEdits()) {
        return;
    }
    m_listing.cancel();
    m_loading.cancel();
    m_live.start(options);
    m_mode->setCurrent(0);
    m_runs->setCurrentIndex(-1);
    const auto nothingYet = std::make_shared<team::Cycle>();
    m_playhead.open(nothingYet);
    m_playhead.extend(nothingYet, true);
    m_playhead.setPlaying(true);
}

void TeamPage::takeReport(const Result<TeamReport>& report)
{
    m_playhead.extend(std::make_shared<team::Cycle>(report ? report->cycle : team::Cycle()), false);
    if (!report) {
        context().showProblem(report.error());
        return reload();
    }
    context().announceVerdicts(report->runs);
    if (report->cycle.id == 0) {
        // Why it was not stored comes last.
        return context().showProblem(report->problems.back());
    }
    for (const team::Participant& member : report->cycle.members) {
        if (member.run) {
            Q_EMIT context().runStored(*member.run);
        }
    }
    reload();
}

void TeamPage::openExample()
{
    m_loading.start(prepareTeamExample, [this](const Result<QString>& folder) {
        if (!folder) {
            return context().showProblem(folder.error());
        }
        context().setWorkspace(*folder);
        run();
    });
}

void TeamPage::reload()
{
    if (m_live.isRunning()) {
        return;
    }
    const std::string history = defaultHistoryPath(context().workspace().toStdString());
    m_listing.start([history] { return listStoredCycles(history); },
                    [this](const Result<std::vector<team::ListedCycle>>& runs) {
                        runs ? showStoredRuns(*runs) : context().showProblem(runs.error());
                    });
    m_learning.start(
        [history] {
            return std::make_shared<const RecentCycles>(learnFromRecentCycles(history).value_or(RecentCycles()));
        },
        [this](const std::shared_ptr<const RecentCycles>& recent) {
            m_cycleView->willingness().setStoredCycles({recent, &recent->cycles});
            m_whatIf->setModel({recent, &recent->model});
            m_hasModel = !recent->model.members.empty();
            updateState();
        });
}

void TeamPage::showStoredRuns(const std::vector<team::ListedCycle>& runs)
{
    const bool followsNewest = m_runs->currentIndex() <= 0;
    m_runs->clear();
    for (const team::ListedCycle& run : runs) {
        const StatusLook look = statusLook(run.tally.verdict());
        const QString shard = run.shard.count > 1 ? QString(" (%1/%2)").arg(run.shard.index).arg(run.shard.count) : "";
        m_runs->addItem(icon(look.iconName, look.tone),
                        tr("Run %1").arg(run.id) + shard + " · "
                            + tr("%Ln agent(s)", nullptr, static_cast<int>(run.tally.members)) + " · "
                            + whenText(run.started),
                        qint64{run.id});
    }
    m_runs->setCurrentIndex(followsNewest ? 0 : m_runs->findData(qint64{m_playhead.cycle().id}));
    updateState();
    // It is opened again even if it is open, since an agent may have been redesigned since.
    const bool hasBroken = !runs.empty() && runs[0].tally.outOfOrder > 0 && !m_playhead.isPlaying();
    if (followsNewest && !runs.empty() && (runs[0].id != m_playhead.cycle().id || hasBroken)) {
        openRun(runs[0].id);
    }
}

void TeamPage::openRun(std::int64_t id)
{
    m_loading.start([history = defaultHistoryPath(context().workspace().toStdString()),
                     id] { return loadStoredCycle(history, id); },
                    [this](Result<team::Cycle> cycle) {
                        if (!cycle) {
                            return context().showProblem(cycle.error());
                        }
                        if (m_runs->currentIndex() == 0) {
                            addRedesigns(*cycle, [this](const std::string& file) {
                                return OpenDocuments::of(context()).isModified(toQt(file));
                            });
                        }
                        if (*cycle != m_playhead.cycle()) {
                            m_playhead.open(std::make_shared<team::Cycle>(std::move(*cycle)));
                        }
                    });
}

} // namespace covey
