#include "widgets/replay/replay_page.h"

#include "core/features/history/browse.h"
#include "core/features/history/edit.h"
#include "core/features/workspace/save_file.h"
#include "widgets/common/panel.h"
#include "widgets/common/run_words.h"
#include "widgets/common/test_export.h"
#include "widgets/common/words.h"
#include "widgets/replay/live_target.h"
#include "widgets/replay/run_picker.h"
#include "widgets/replay/session_view.h"

#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QShowEvent>
#include <QStackedLayout>
#include <QToolButton>

namespace covey {
namespace {

QString runFacts(const RunSummary& run)
{
    QStringList facts{statusLook(run.status).name, stepCount(run.steps)};
    if (run.keptSteps < run.steps && run.isFinished()) {
        facts << ReplayPage::tr("%1 kept").arg(groupedNumber(run.keptSteps));
    }
    facts << toQt(run.strategy);
    if (run.strategy != "replay") {
        facts << ReplayPage::tr("seed %1").arg(run.seed);
    }
    if (!run.commit.empty()) {
        facts << ReplayPage::tr("commit %1").arg(toQt(run.commit).left(8));
    }
    return facts.join(" · ");
}

} // namespace

ReplayPage::ReplayPage(WorkbenchContext& context)
    : Page(context)
    , m_banner(new Banner)
    , m_view(new SessionView)
    , m_empty(new EmptyState("replay", {}, {}))
    , m_stack(new QStackedLayout)
    , m_picker(new RunPicker(context))
    , m_recordingChoice(new QWidget)
    , m_live(new LiveTarget(context, *m_banner))
    , m_writer(context)
{
    m_live->setParent(this);
    makeActions();
    makeRow(m_recordingChoice);
    m_empty->addButton(tr("Go to Explore"), "explore", [&context] { context.showPage("explore"); });
    m_empty->addButton(tr("Open a trace…"), "folder", [this] { chooseTraceFile(); });
    addParts(makeColumn(this), {m_banner, {m_stack, 1}});
    m_stack->addWidget(m_empty);
    m_stack->addWidget(m_view);

    connect(m_picker, &RunPicker::runChosen, this, [this](qint64 run) { open(ReplayRun{run}); });
    connect(m_view, &SessionView::markChanged, this, &ReplayPage::storeMark);
    connect(m_view, &SessionView::problemFound, this,
            [this](const Problem& problem) { m_banner->say(Tone::Bad, translated(problem)); });
    connect(m_live, &LiveTarget::busyChanged, this, &ReplayPage::updateActions);
    connect(m_live, &LiveTarget::ranAgain, this, &ReplayPage::takeRunAgain);
    connect(m_live, &LiveTarget::shrunk, this, [this](RecordingIndex recordingIndex, const QString& news) {
        loadRun(m_session.run->summary.id, {.recordingIndex = recordingIndex, .news = news});
    });
    connect(&context, &WorkbenchContext::runFinished, this, [this] { m_followsLatest |= !isVisible(); });
    connect(&context, &WorkbenchContext::workspaceChanged, this, [this] {
        showNothing();
        m_followsLatest = true;
        if (isVisible()) {
            loadLatest();
        }
    });
    showNothing();
}

void ReplayPage::makeActions()
{
    const auto runAgain = [this](PositionRange range) {
        m_view->commitNote();
        m_live->runAgain(m_session.recordings[m_recordingIndex], range);
    };
    const auto branch
        = [this](bool byHand) { m_live->branch(m_session, m_recordingIndex, m_view->position(), byHand); };
    m_openTrace = makeAction(this, tr("Open a Trace…"), "folder", {}, [this] { chooseTraceFile(); });
    m_saveTrace
        = makeAction(this, tr("Save This Episode as a Trace…"), "save", QKeySequence::Save, [this] { saveEpisode(); });
    m_exportTest = makeAction(this, tr("Export This Episode as a Test…"), "code", {}, [this] { exportEpisode(); });
    m_runAgain = makeAction(this, tr("Run This Episode Again"), "refresh", QKeySequence("F5"),
                            [=, this] { runAgain(recording()->episodeAt(m_view->position()).range); });
    m_runAgain->setIconText(tr("Run again"));
    m_runAgain->setToolTip(tr("Run this episode against the live target, and show the first step that differs"));
    m_runAll = makeAction(this, tr("Run All Episodes Again"), {}, QKeySequence("Ctrl+F5"),
                          [=, this] { runAgain(recording()->kept().front()); });
    m_branchByHand
        = makeAction(this, tr("Branch from Here, by Hand"), "pointer", QKeySequence("F6"), [=] { branch(true); });
    m_branchToAgent = makeAction(this, tr("Branch from Here, with the Agent"), "explore", QKeySequence("Shift+F6"),
                                 [=] { branch(false); });
    m_shrink = makeAction(this, tr("Shrink the Failure"), "shrink", {},
                          [this] { m_live->shrink(m_session, std::max<RecordingIndex>(m_recordingIndex, 1)); });
    m_showInHistory = makeAction(this, tr("Show in History"), "history", {},
                                 [this] { context().request(ShowRunInHistory{m_session.run->summary.id}); });
}

QWidget* ReplayPage::makeTools()
{
    QPushButton* branch = makeButton(tr("Branch from here"), "branch");
    branch->setMenu(new QMenu(branch));
    branch->menu()->addActions({m_branchByHand, m_branchToAgent});
    branch->setEnabled(m_branchByHand->isEnabled());
    connect(m_branchByHand, &QAction::enabledChanged, branch, &QWidget::setEnabled);
    QToolButton* more = makeToolButton("more", tr("More"));
    more->setMenu(new QMenu(more));
    more->menu()->addActions({m_saveTrace, m_exportTest, m_openTrace});
    more->menu()->addSeparator();
    more->menu()->addActions({m_shrink, m_runAll, m_showInHistory});
    return makeRowWidget({m_picker, m_recordingChoice, branch, makeButton(m_runAgain, "primary"), more});
}

QList<QAction*> ReplayPage::menuActions(Menu menu) const
{
    switch (menu) {
    case Menu::File: return QList{m_openTrace, m_saveTrace, m_exportTest} << m_view->exportActions();
    case Menu::Edit: return m_view->editActions();
    case Menu::View: return m_view->viewActions() << m_showInHistory;
    case Menu::Run:
        return QList<QAction*>{m_runAgain, m_runAll, m_branchByHand, m_branchToAgent, m_shrink, nullptr}
        << m_view->playActions();
    default: return {};
    }
}

void ReplayPage::open(const PageRequest& request)
{
    m_followsLatest = false;
    const std::string history = context().historyPath().toStdString();
    if (const auto* run = std::get_if<ReplayRun>(&request)) {
        loadRun(run->runId,
                {.recordingIndex = run->step ? std::optional<RecordingIndex>(0) : std::nullopt, .step = run->step});
    } else if (const auto* trace = std::get_if<ReplayTraceFile>(&request)) {
        load([path = trace->path.toStdString(), history] { return openTraceSession(path, history); },
             {.title = QFileInfo(trace->path).fileName()});
    } else if (const auto* found = std::get_if<ReplayFinding>(&request)) {
        m_live->abandon();
        m_loading.start(
            [found = *found, history] {
                Result<Session> stored = found.runId ? openStoredSession(history, *found.runId) : fail(Message());
                return stored ? std::move(*stored) : openFindingSession(found.agent, found.finding);
            },
            [this, failure = found->finding.failure](Session session) {
                const auto same = std::ranges::find_if(session.recordings, [&](const SessionRecording& line) {
                    return line.failure && line.failure->isSameAs(failure);
                });
                const Arrival arrival{.recordingIndex = same - session.recordings.begin(),
                                      .title = (failure.message.empty() ? tr("%1 · an episode that is not stored")
                                                                        : tr("%1 · a failure that is not stored"))
                                                   .arg(toQt(session.agent->name))};
                arrive(std::move(session), arrival);
            });
    }
}

bool ReplayPage::mayClose()
{
    m_view->commitNote();
    return true;
}

void ReplayPage::showEvent(QShowEvent* event)
{
    m_picker->refresh();
    context().showStatus(m_session.run ? runFacts(m_session.run->summary) : QString());
    if (m_followsLatest && !event->spontaneous()) {
        loadLatest();
    }
}

void ReplayPage::hideEvent(QHideEvent* /*event*/)
{
    context().showStatus({});
}

void ReplayPage::load(std::function<Result<Session>()> work, const Arrival& arrival)
{
    m_live->abandon();
    m_loading.start(std::move(work), [this, arrival](Result<Session> session) {
        session ? arrive(std::move(*session), arrival)
                : showNothing(tr("This cannot be opened"), translated(session.error()));
    });
}

void ReplayPage::loadRun(std::int64_t run, const Arrival& arrival)
{
    load([path = context().historyPath().toStdString(), run] { return openStoredSession(path, run); }, arrival);
}

void ReplayPage::loadLatest()
{
    if (context().historyPath().isEmpty()) {
        return;
    }
    m_loading.start([path = context().historyPath().toStdString()] { return runsPage(path, {}, 1); },
                    [this](const Result<std::vector<RunSummary>>& latest) {
                        if (!latest) {
                            showNothing(tr("The history cannot be read"), translated(latest.error()));
                        } else if (!latest->empty() && !(m_session.run && m_session.run->summary == latest->front())) {
                            loadRun(latest->front().id, {});
                        }
                    });
}

void ReplayPage::arrive(Session session, const Arrival& arrival)
{
    m_view->commitNote();
    const auto hasSteps = [&](RecordingIndex recordingIndex) {
        return recordingIndex < session.recordings.size() && !session.recordings[recordingIndex].recording->empty();
    };
    const RecordingIndex recordingIndex
        = hasSteps(arrival.recordingIndex.value_or(1)) ? arrival.recordingIndex.value_or(1) : 0;
    if (!hasSteps(recordingIndex)) {
        const std::string why = session.run ? session.run->summary.headline : "";
        showNothing(tr("This run took no step"), why.empty() ? tr("Pick another run above.") : retranslated(why));
    } else {
        m_session = session;
        m_leftAt.clear();
        m_banner->hide();
        showRecording(recordingIndex, arrival.step);
        fillRecordingChoice();
        m_stack->setCurrentWidget(m_view);
        m_view->setFocus();
        if (!arrival.news.isEmpty()) {
            m_banner->say(Tone::Good, arrival.news);
        } else if (session.caveat) {
            m_banner->say(Tone::Neutral, translated(*session.caveat));
        }
    }
    session.run ? m_picker->setOpen(session.run->summary) : m_picker->setOpen(std::nullopt, arrival.title);
    context().showStatus(session.run ? runFacts(session.run->summary) : QString());
}

void ReplayPage::showNothing(const QString& title, const QString& advice)
{
    m_view->commitNote();
    m_live->abandon();
    m_session = {};
    m_banner->hide();
    m_empty->setText(title.isEmpty() ? tr("Nothing to replay yet") : title,
                     title.isEmpty()
                         ? tr("Every run is stored as it goes. Run an agent, then come back to step through "
                              "it in either direction, with no need of its target.")
                         : advice);
    m_stack->setCurrentWidget(m_empty);
    m_picker->setOpen(std::nullopt);
    fillRecordingChoice();
    updateActions();
}

void ReplayPage::showRecording(RecordingIndex recordingIndex, std::optional<std::uint64_t> step)
{
    m_recordingIndex = recordingIndex;
    const Recording& steps = *recording();
    const Position start
        = steps.failures().empty() ? steps.positionOfStep(1).value_or(steps.last()) : steps.failures().front();
    const Position usual = m_leftAt.contains(recordingIndex) ? m_leftAt[recordingIndex] : start;
    const std::optional<Position> asked = step ? steps.positionOfStep(*step) : usual;
    m_view->setRecording(m_session, recordingIndex, asked.value_or(usual));
    if (!asked) {
        context().showNotice(Tone::Warning, tr("Step %1 was not kept.").arg(groupedNumber(*step)));
    }
    updateActions();
}

void ReplayPage::fillRecordingChoice()
{
    clearLayout(m_recordingChoice->layout());
    std::vector<RecordingIndex> offered;
    QStringList names;
    for (RecordingIndex recordingIndex = 0; recordingIndex < m_session.recordings.size(); ++recordingIndex) {
        const SessionRecording& line = m_session.recordings[recordingIndex];
        if (line.recording->empty()) {
            continue;
        }
        offered.push_back(recordingIndex);
        if (!line.failure) {
            names << tr("Original");
        } else if (m_session.recordings.size() == 2) {
            names << tr("Shrunk");
        } else {
            names << tr("Shrunk %1: %2").arg(recordingIndex).arg(toQt(line.failure->command.value_or("reset")));
        }
    }
    m_recordingChoice->setVisible(offered.size() > 1 && m_recordingChoice->parentWidget() != nullptr);
    const int current = static_cast<int>(std::ranges::find(offered, m_recordingIndex) - offered.begin());
    const auto change = [this, offered](int index) {
        m_view->commitNote();
        m_live->abandon();
        m_banner->hide();
        m_leftAt[m_recordingIndex] = m_view->position();
        showRecording(offered[index]);
    };
    if (offered.size() == 2) {
        auto* segments = new Segments(tr("Trace"), names);
        segments->setCurrent(current);
        connect(segments, &Segments::currentChanged, this, change);
        m_recordingChoice->layout()->addWidget(segments);
    } else if (offered.size() > 2) {
        auto* list = new QComboBox;
        list->setAccessibleName(tr("Trace"));
        list->setMaximumWidth(200);
        list->addItems(names);
        list->setCurrentIndex(current);
        connect(list, &QComboBox::activated, this, change);
        m_recordingChoice->layout()->addWidget(list);
    }
}

void ReplayPage::updateActions()
{
    const bool isOpen = !m_session.recordings.empty();
    const bool mayRun = isOpen && !m_live->isBusy();
    m_view->setActionsEnabled(isOpen);
    m_saveTrace->setEnabled(isOpen);
    m_exportTest->setEnabled(isOpen);
    m_showInHistory->setEnabled(m_session.run != nullptr);
    for (QAction* action : {m_runAgain, m_branchByHand, m_branchToAgent}) {
        action->setEnabled(mayRun);
    }
    m_runAll->setEnabled(mayRun && recording()->resets().size() > 1);
    m_shrink->setEnabled(mayRun && m_session.run && m_session.recordings.size() > 1);
}

void ReplayPage::takeRunAgain(const RunAgain& again)
{
    if (recording()->hasResults() || again.live->empty()) {
        return m_view->setDifference(again.difference);
    }
    m_session.agent = again.live->agent();
    m_session.recordings[m_recordingIndex].recording = again.live;
    showRecording(m_recordingIndex);
}

void ReplayPage::storeMark(std::uint64_t step, const Mark& mark)
{
    if (m_session.recordings.empty()) {
        return;
    }
    m_session.recordings[m_recordingIndex].marks[step] = mark;
    if (!m_session.run) {
        return context().showStatus(tr("Save the trace to keep its notes and bookmarks"));
    }
    m_writer.write([path = m_session.historyPath, run = m_session.run->summary.id, index = m_recordingIndex, step,
                    mark] { return markSteps(path, run, index, {{step, mark}}); });
}

void ReplayPage::saveEpisode()
{
    m_view->commitNote();
    // The dialog has an event loop, in which playing goes on.
    const RecordingIndex index = m_recordingIndex;
    const Position position = m_view->position();
    const AgentSource& source = m_session.agent->source;
    const QString name = WorkbenchContext::agentTitle(toQt(source.file)) + ".trace.json";
    const QString path
        = QFileDialog::getSaveFileName(this, tr("Save as a Trace"), QDir(toQt(source.folder)).filePath(name));
    if (path.isEmpty()) {
        return;
    }
    m_saving.start(
        [session = m_session, index, position, path = path.toStdString()] {
            return episodeAsTraceFile(session, index, position, path).and_then([&](const TraceFile& file) {
                return saveFile(path, writeTraceFile(file));
            });
        },
        [this, path](const Result<>& saved) {
            m_banner->say(saved ? Tone::Good : Tone::Bad,
                          saved ? tr("Saved %1.").arg(QFileInfo(path).fileName()) : translated(saved.error()));
        });
}

void ReplayPage::exportEpisode()
{
    const auto trace = [session = m_session, index = m_recordingIndex, position = m_view->position()] {
        return episodeAsTraceFile(session, index, position, ".");
    };
    exportTestFrom(*this, m_session.agent, trace, std::bind_front(&Banner::say, m_banner));
}

void ReplayPage::chooseTraceFile()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Open a Trace"), context().workspace(),
                                                      tr("Traces (*.trace.json *.json);;All files (*)"));
    if (!path.isEmpty()) {
        open(ReplayTraceFile{path});
    }
}

} // namespace covey
