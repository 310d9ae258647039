#include "widgets/replay/session_view.h"

#include "core/base/text.h"
#include "widgets/common/enlarge.h"
#include "widgets/common/panel.h"
#include "widgets/common/words.h"
#include "widgets/graph/state_graph.h"
#include "widgets/replay/find_bar.h"
#include "widgets/replay/step_view.h"
#include "widgets/replay/timeline.h"
#include "widgets/replay/transport.h"
#include "widgets/views/mark_editor.h"
#include "widgets/views/pair_heat_map.h"
#include "widgets/views/state_view.h"
#include "widgets/views/step_table.h"

#include <QAction>
#include <QKeyEvent>
#include <QSplitter>
#include <QToolButton>

namespace covey {
namespace {

constexpr std::size_t slowStepsMarked = 25;
constexpr std::size_t pairsMarked = 20'000;

} // namespace

SessionView::SessionView()
    : m_transport(new Transport)
    , m_find(new FindBar)
    , m_findProblem(makeLabel({}, "caption"))
    , m_timeline(new Timeline)
    , m_steps(new StepTable)
    , m_step(new StepView)
    , m_markEditor(new MarkEditor)
    , m_state(new StateView)
    , m_graph(new StateGraph)
    , m_heatMap(new PairHeatMap)
{
    m_viewActions = {
        makeAction(this, tr("Next Landmark"), "flag", QKeySequence("Ctrl+]"), [this] { goToLandmark(true); }),
        makeAction(this, tr("Previous Landmark"), {}, QKeySequence("Ctrl+["), [this] { goToLandmark(false); }),
        makeAction(this, tr("Zoom In"), "zoom-in", QKeySequence::ZoomIn, [this] { m_timeline->zoomBy(4); }),
        makeAction(this, tr("Zoom Out"), "zoom-out", QKeySequence::ZoomOut, [this] { m_timeline->zoomBy(0.25); }),
    };
    m_exportActions = {makeExportAction(this, *m_graph, tr("Export the State Machine…"), "states"),
                       makeExportAction(this, *m_heatMap, tr("Export the Pairs…"), "pairs")};
    addParts(makeColumn(this), {makeTimelinePanel(), {makeViews(), 1}});
    setFocusProxy(m_timeline);

    const auto pick = [this](std::size_t index) {
        m_transport->setPlaying(false);
        choose(index);
    };
    connect(m_transport, &Transport::chosen, this, &SessionView::choose);
    connect(m_timeline, &Timeline::chosen, this, pick);
    connect(m_steps, &StepTable::stepChosen, this, pick);
    connect(m_find, &FindBar::chosen, this, pick);
    connect(m_find, &FindBar::matchesChanged, m_timeline, &Timeline::setMatches);
    connect(m_find, &FindBar::problemChanged, this, [this](const QString& text) {
        m_findProblem->setText(text);
        m_findProblem->setHidden(text.isEmpty());
    });
    connect(m_heatMap, &PairHeatMap::pairChosen, this, [this](const PairCount& pair) {
        if (const std::optional<Position> first = m_recording->positionOfStep(pair.firstStep);
            first && pair.count > 0) {
            goTo(*first);
        }
    });
    connect(m_markEditor, &MarkEditor::markChanged, this, [this](std::uint64_t step, const Mark& mark) {
        m_marks[step] = mark;
        updateLandmarks();
        m_steps->viewport()->update();
        Q_EMIT markChanged(step, mark);
    });
    m_steps->setMarker([this](const StepDetail& step) { return markerOf(m_marks, step); });
    m_steps->installEventFilter(this);
    m_graphRest.setSingleShot(true);
    m_graphRest.setInterval(200);
    connect(&m_graphRest, &QTimer::timeout, this, [this] {
        if (m_graphIsStale && m_moment) {
            showCoverage();
        }
    });
}

QWidget* SessionView::makeTimelinePanel()
{
    QFrame* panel = makeFrame("panel");
    QBoxLayout* controls = addParts(makeRow(nullptr, space::tiny, 2), {m_transport, spareRoom(1)});
    controls->addSpacing(space::small);
    controls->addWidget(m_find, 3);
    controls->addSpacing(space::small);
    controls->addWidget(makeToolButton(m_viewActions[3]));
    controls->addWidget(makeToolButton(m_viewActions[2]));
    m_find->setMaximumWidth(560);
    setTone(m_findProblem, Tone::Bad);
    m_findProblem->setAlignment(Qt::AlignRight);
    m_findProblem->setWordWrap(true);
    m_findProblem->setContentsMargins(space::small, 0, space::small, 0);
    addParts(makeColumn(panel, space::tiny, 0), {controls, m_findProblem, m_timeline});
    return panel;
}

QWidget* SessionView::makeViews()
{
    QWidget* step = makeColumnWidget({{m_step, 1}, m_markEditor}, 0, 0);
    m_stepsPanel = new Panel(tr("Steps"), m_steps);
    m_stepPanel = new Panel(tr("Step"), step);
    m_statePanel = new Panel(tr("State"), m_state);
    m_graphPanel = new Panel(tr("State machine"), m_graph);
    m_pairsPanel = new Panel(tr("Pairs"), m_heatMap);
    m_graphPanel->addTool(makeToolButton(m_exportActions[0]));
    m_pairsPanel->addTool(makeToolButton(m_exportActions[1]));
    for (Panel* panel : {m_statePanel, m_graphPanel}) {
        panel->setEmptyState(new EmptyState("play", {}, tr("Run the trace to see its states.")));
    }
    for (Panel* panel : {m_stepPanel, m_graphPanel, m_pairsPanel}) {
        addEnlargeButton(*panel, *this);
    }
    QSplitter* left = makeSplitter("replay/steps", Qt::Vertical, {{m_stepsPanel, 67}, {m_statePanel, 33}});
    QSplitter* top = makeSplitter("replay/step", Qt::Horizontal, {{m_stepPanel, 59}, {m_pairsPanel, 41}});
    QSplitter* right = makeSplitter("replay/rows", Qt::Vertical, {{top, 67}, {m_graphPanel, 33}});
    return makeSplitter("replay/columns", Qt::Horizontal, {{left, 30}, {right, 70}});
}

void SessionView::setRecording(const Session& session, RecordingIndex recordingIndex, Position position)
{
    setActionsEnabled(true);
    m_markEditor->setStep(0, {});
    m_momentJob.cancel();
    m_pairsJob.cancel();
    m_recording = session.recordings[recordingIndex].recording;
    m_marks = session.recordings[recordingIndex].marks;
    m_difference.reset();
    m_moment.reset();
    m_pairs.clear();
    m_pairsTotal = session.run ? session.run->summary.pairsTotal : 0;
    const Agent& agent = *session.agent;

    m_pages = std::make_unique<StepPages>(m_recording, [this] {
        m_steps->viewport()->update();
        if (m_timeline->showsSteps()) {
            m_timeline->update();
        }
    });
    m_steps->setAgent(session.agent);
    m_steps->setSource(static_cast<int>(std::min<std::size_t>(m_recording->size(), INT_MAX / 32)),
                       [this](int row) { return m_pages->at(row); });
    m_timeline->setRecording(m_recording, [this](std::size_t index) {
        const auto step = m_pages->at(index);
        return step ? stepName(*m_recording->agent(), *step) : QString();
    });
    m_transport->setRecording(m_recording);
    m_find->setRecording(m_recording);
    m_graph->setAgent(session.agent);
    m_graphRest.stop();
    m_heatMap->setAgent(agent);
    m_statePanel->setEmpty(!m_recording->hasResults());
    m_graphPanel->setEmpty(!m_recording->hasResults());
    if (session.run) {
        m_heatMap->setFeasibility(session.run->report.feasibility);
    }
    if (session.run && recordingIndex == 0) {
        m_pairs = session.run->report.counts.pairs;
    } else {
        m_pairsJob.start([recording = m_recording] { return recording->momentAt(recording->last()); },
                         [this](const Result<Moment>& end) {
                             m_pairs = end ? end->counts.pairs : std::vector<PairCount>();
                             updateLandmarks();
                         });
    }
    updateLandmarks();
    goTo(position);
}

void SessionView::setDifference(std::optional<Difference> difference)
{
    m_difference = std::move(difference);
    updateLandmarks();
    goTo(m_difference ? m_difference->recorded : position());
}

void SessionView::goTo(Position position)
{
    m_transport->setPlaying(false);
    choose(m_recording->indexOf(position));
}

Position SessionView::position() const
{
    return m_recording->positionAt(m_index);
}

void SessionView::commitNote()
{
    m_markEditor->commit();
}

void SessionView::setActionsEnabled(bool enabled)
{
    if (std::exchange(m_actionsEnabled, enabled) == enabled) {
        return;
    }
    for (QAction* action : playActions() + editActions() + m_viewActions + m_exportActions) {
        if (action != nullptr) {
            action->setEnabled(enabled);
        }
    }
}

QList<QAction*> SessionView::playActions() const
{
    return m_transport->menuActions();
}

QList<QAction*> SessionView::editActions() const
{
    return m_find->menuActions() << nullptr << m_markEditor->menuActions();
}

bool SessionView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        // Once the table has worked out its new range.
        QTimer::singleShot(0, this,
                           [this] { m_steps->scrollTo(m_steps->currentIndex(), StepTable::PositionAtCenter); });
    }
    return false;
}

void SessionView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space) {
        m_transport->setPlaying(!m_transport->isPlaying());
    } else {
        QWidget::keyPressEvent(event);
    }
}

void SessionView::choose(std::size_t index)
{
    m_index = std::min(index, m_recording->size() - 1);
    m_transport->setCurrent(m_index);
    m_timeline->setCurrent(m_index);
    m_find->setCurrent(m_index);
    if (m_steps->currentIndex().row() != static_cast<int>(m_index)) {
        m_steps->selectStep(static_cast<int>(m_index));
        m_steps->scrollTo(m_steps->currentIndex(), StepTable::PositionAtCenter);
    }
    const bool isReset = std::ranges::binary_search(m_recording->resets(), position());
    const std::uint64_t step = isReset ? 0 : m_recording->stepAt(position());
    m_markEditor->setStep(step, m_marks.contains(step) ? m_marks.at(step) : Mark());
    // While scrubbing, each moment that is begun is also shown, and the next is the latest that was asked for.
    if (!m_momentJob.isBusy()) {
        readMoment();
    }
}

void SessionView::readMoment()
{
    const Position wanted = position();
    m_momentJob.start([recording = m_recording, wanted] { return recording->momentAt(wanted); },
                      [this, wanted](Result<Moment> moment) {
                          if (wanted != position()) {
                              readMoment();
                          }
                          if (!moment) {
                              m_step->setMoment(m_recording, nullptr, {});
                              return Q_EMIT problemFound(moment.error());
                          }
                          m_moment = std::make_shared<Moment>(std::move(*moment));
                          showMoment();
                      });
}

void SessionView::showMoment()
{
    const Agent& agent = *m_recording->agent();
    const StepDetail& step = m_moment->detail;
    const bool isStep = step.type == StepDetail::Type::Step;
    const RecordedEpisode episode = m_recording->episodeAt(m_moment->position);
    QStringList facts;
    if (isStep) {
        facts << tr("step %1").arg(groupedNumber(step.number));
    }
    if (isStep && step.nanoseconds > 0) {
        facts << shortDuration(step.nanoseconds);
    }
    m_stepPanel->setTitle(toQt(elide(stepName(agent, step).toStdString(), 30)));
    m_stepPanel->setCaption(facts.join(" · "));
    m_stepsPanel->setCaption(
        tr("episode %1 · %2")
            .arg(groupedNumber(episode.number),
                 stepCount(episode.range.last - episode.range.first + (episode.hasStart ? 0 : 1))));
    const bool differsHere = m_difference && m_difference->recorded == m_moment->position;
    m_step->setMoment(m_recording, m_moment, differsHere ? translated(m_difference->what) : QString());
    m_state->setState(agent, step.state, isStep ? &m_moment->before : nullptr);

    const auto& pairs = m_moment->counts.pairs;
    const auto last = std::ranges::find(pairs, step.number, &PairCount::lastStep);
    m_heatMap->setPairs(pairs);
    m_heatMap->setCurrent(isStep && last != pairs.end() ? std::optional(std::pair(last->first, last->second))
                                                        : std::nullopt);
    m_pairsPanel->setCaption(m_pairsTotal > 0
                                 ? tr("%1 of %2 so far").arg(groupedNumber(pairs.size()), groupedNumber(m_pairsTotal))
                                 : tr("%1 so far").arg(groupedNumber(pairs.size())));
    showCoverage();
}

void SessionView::showCoverage()
{
    m_graphIsStale = m_graphRest.isActive();
    if (!m_graphIsStale) {
        m_graph->setCounts(m_moment->counts);
        m_graphPanel->setCaption(m_graph->summary());
        m_graphRest.start();
    }
    const StepDetail& step = m_moment->detail;
    m_graph->setCurrent(step.passed ? m_moment->to : m_moment->from,
                        step.type == StepDetail::Type::Step ? std::optional(step.command) : std::nullopt, !step.passed);
}

void SessionView::updateLandmarks()
{
    using Kind = Timeline::Kind;
    std::vector<Timeline::Landmark> landmarks;
    const auto add = [&](std::optional<Position> position, Kind kind, const QString& tip) {
        if (position) {
            landmarks.push_back({m_recording->indexOf(*position), kind, tip});
        }
    };
    const auto nameOf = [this](CommandId command) { return toQt(m_recording->agent()->commands[command].name); };
    for (const PairCount& pair : std::span(m_pairs).first(std::min(m_pairs.size(), pairsMarked))) {
        add(m_recording->positionOfStep(pair.firstStep), Kind::NewPair,
            tr("First covered: %1 → %2").arg(nameOf(pair.first), nameOf(pair.second)));
    }
    const std::span slow(m_recording->slowSteps());
    for (const SlowStep& step : slow.first(std::min(slow.size(), slowStepsMarked))) {
        add(step.position, Kind::Slow,
            tr("Took %1; its command usually takes %2")
                .arg(shortDuration(step.nanoseconds), shortDuration(step.medianNanoseconds)));
    }
    for (const auto& [step, mark] : m_marks) {
        if (mark != Mark()) {
            add(m_recording->positionOfStep(step), Kind::Mark, mark.note.empty() ? tr("Bookmark") : toQt(mark.note));
        }
    }
    for (const Position failure : m_recording->failures()) {
        add(failure, Kind::Failure, tr("Failed here"));
    }
    if (m_difference) {
        add(m_difference->recorded, Kind::Difference, translated(m_difference->what));
    }
    m_timeline->setLandmarks(std::move(landmarks));
}

void SessionView::goToLandmark(bool forward)
{
    std::optional<std::size_t> nearest;
    for (const Timeline::Landmark& landmark : m_timeline->landmarks()) {
        const bool isAhead = forward ? landmark.index > m_index : landmark.index < m_index;
        if (isAhead && (!nearest || (landmark.index < *nearest) == forward)) {
            nearest = landmark.index;
        }
    }
    goTo(m_recording->positionAt(nearest.value_or(m_index)));
}

} // namespace covey
