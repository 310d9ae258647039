#include "widgets/explore/run_views.h"

#include "core/model/progress/feedback_progress.h"
#include "widgets/common/enlarge.h"
#include "widgets/common/words.h"
#include "widgets/explore/command_chips.h"
#include "widgets/explore/coverage_curve.h"
#include "widgets/explore/feedback_view.h"
#include "widgets/explore/step_log.h"
#include "widgets/graph/state_graph.h"
#include "widgets/views/chart.h"
#include "widgets/views/pair_heat_map.h"
#include "widgets/views/state_view.h"

#include <QAction>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace covey {
namespace {

constexpr qint64 readableMilliseconds = 160;

std::optional<StateId> abstractStateAfter(const StepDetail& step, const CoverageCounts& counts)
{
    const auto found = std::ranges::find_if(counts.states, [&](const StateCount& each) {
        return each.state.mode == step.state.mode && each.state.enabled == step.enabled;
    });
    return found == counts.states.end() ? std::nullopt : std::optional<StateId>(found - counts.states.begin());
}

std::optional<CommandId> commandOf(const StepDetail* step)
{
    return step != nullptr && step->type == StepDetail::Type::Step ? std::optional(step->command) : std::nullopt;
}

} // namespace

RunViews::RunViews(QAction* runAction, QAction* compareAction)
    : m_graph(new StateGraph)
    , m_graphKind(new Segments(tr("States to show"), {tr("Drawn"), tr("Learned")}))
    , m_heatMap(new PairHeatMap)
    , m_chart(new Chart)
    , m_feedback(new FeedbackView)
    , m_curves(new QStackedWidget)
    , m_showsFeedback(makeToolButton("target", tr("Show the feedback")))
    , m_state(new StateView)
    , m_chips(new CommandChips)
    , m_log(new StepLog)
    , m_graphPanel(new Panel(tr("State machine"), m_graph))
    , m_pairsPanel(new Panel(tr("Pairs"), m_heatMap))
    , m_curvePanel(new Panel(tr("Coverage"), m_curves))
{
    auto* unexplored = new EmptyState("graph", tr("Nothing is explored yet"),
                                      tr("Run the agent, and its states appear here as it finds them."));
    unexplored->addButton(tr("Start exploring"), "play", [runAction] { runAction->trigger(); });
    m_graphPanel->setEmptyState(unexplored);
    m_graphPanel->addTool(m_graphKind);
    m_curvePanel->setEmptyState(new EmptyState("chart", {}, tr("A run draws how quickly it covers the pairs.")));
    m_curves->addWidget(m_chart);
    m_curves->addWidget(m_feedback);
    m_showsFeedback->setCheckable(true);
    m_curvePanel->addTool(m_showsFeedback);
    m_curvePanel->addTool(makeToolButton(compareAction));
    arrange();

    connect(m_graphKind, &Segments::currentChanged, this, [this](int index) {
        m_graph->setLearned(index == 1);
        refresh(GraphPart);
    });
    connect(m_showsFeedback, &QToolButton::toggled, this, [this] {
        m_isCurveChosen = true;
        refresh(CurvePart);
    });
    connect(compareAction, &QAction::triggered, m_showsFeedback, [this] { m_showsFeedback->setChecked(false); });
    connect(m_log, &StepLog::stepChosen, this, [this](const StepDetail& step, const StepDetail* before) {
        showStep(step, before);
        const StepDetail& arrived = step.passed || before == nullptr ? step : *before;
        m_graph->setCurrent(abstractStateAfter(arrived, *m_record->counts), commandOf(&step), !step.passed);
    });
    m_clock.start();
}

void RunViews::arrange()
{
    QLabel* enabled = makeLabel(tr("ENABLED"), "section");
    enabled->setContentsMargins(space::small, 2, 0, 0);
    m_state->setMinimumHeight(24);
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_statePanel
        = new Panel(tr("State"), makeColumnWidget({{m_state, 1}, makeRule(), enabled, m_chips}, 0, space::tiny));
    m_statePanel->setMinimumWidth(180);
    m_log->setMinimumWidth(280);

    m_exportActions = {makeExportAction(this, *m_graph, tr("Export the State Machine…"), "states"),
                       makeExportAction(this, *m_heatMap, tr("Export the Pairs…"), "pairs"),
                       makeExportAction(this, *m_chart, tr("Export the Coverage…"), "coverage"),
                       makeExportAction(this, m_feedback->chart(), tr("Export the Feedback…"), "feedback")};
    m_graphPanel->addTool(makeToolButton(m_exportActions[0]));
    m_pairsPanel->addTool(makeToolButton(m_exportActions[1]));
    m_exportButtons = {makeToolButton(m_exportActions[2]), makeToolButton(m_exportActions[3])};
    for (QWidget* button : m_exportButtons) {
        m_curvePanel->addTool(button);
    }
    for (Panel* panel : std::initializer_list<Panel*>{m_graphPanel, m_pairsPanel, m_curvePanel, m_log}) {
        addEnlargeButton(*panel, *this);
    }
    QSplitter* top = makeSplitter("explore/top", Qt::Horizontal, {{m_graphPanel, 62}, {m_pairsPanel, 38}});
    QSplitter* left = makeSplitter("explore/steps", Qt::Horizontal, {{m_log, 64}, {m_statePanel, 36}});
    QSplitter* bottom = makeSplitter("explore/bottom", Qt::Horizontal, {{left, 62}, {m_curvePanel, 38}});
    makeColumn(this)->addWidget(makeSplitter("explore/rows", Qt::Vertical, {{top, 57}, {bottom, 43}}));
}

void RunViews::setRecord(std::shared_ptr<const RunRecord> record)
{
    m_record = std::move(record);
    const auto& agent = m_record->agent;
    m_graphKind->setVisible(!agent->modes.empty());
    m_graph->setAgent(agent);
    m_heatMap->setAgent(*agent);
    m_chart->resetZoom();
    m_chips->setAgent(agent);
    m_log->reset(agent);
    m_feasibility = nullptr;
    m_unlogged = m_record->tail;
    ModelState initial;
    std::ranges::transform(agent->state, std::back_inserter(initial.variables), &NamedValue::value);
    m_state->setState(*agent, initial);
    m_statePanel->setCaption({});
    const auto& feasibility = m_record->snapshot.feasibility;
    m_chips->setEnabledCommands(feasibility ? feasibility->enabledAtStart : std::vector<CommandId>());
    showOutcome(0);
}

void RunViews::showProgress(std::span<const StepDetail> steps, bool newCounts)
{
    const bool follows = m_unlogged.empty() || steps.empty() || steps.front().number <= m_unlogged.back().number + 1;
    if (!follows && m_unlogged.size() > 40) {
        m_unlogged.erase(m_unlogged.begin(), m_unlogged.end() - 20);
    }
    m_unlogged.insert(m_unlogged.end(), steps.begin(), steps.end());
    for (const Part part : {GraphPart, PairsPart, CurvePart, LogPart, StatePart}) {
        m_stale.at(part) = m_stale.at(part) || (part >= LogPart ? !steps.empty() : newCounts);
        if (m_stale.at(part) && m_record->snapshot.phase != RunPhase::Exploring) {
            refresh(part);
        }
    }
    refreshNext();
}

void RunViews::refreshNext()
{
    std::optional<Part> oldest;
    for (const Part part : {GraphPart, StatePart, LogPart, PairsPart, CurvePart}) {
        if (m_stale.at(part) && (!oldest || m_refreshedAt.at(part) < m_refreshedAt.at(*oldest))) {
            oldest = part;
        }
    }
    if (oldest) {
        if (m_clock.elapsed() - m_refreshedAt.at(*oldest) >= readableMilliseconds && isVisible()) {
            refresh(*oldest);
        }
        m_catchUp.start();
    }
}

void RunViews::showOutcome(int finding)
{
    for (const Part part : {GraphPart, PairsPart, CurvePart, LogPart, StatePart}) {
        refresh(part);
    }
    if (const auto& report = m_record->report) {
        m_graph->setCurrent(std::nullopt);
        m_heatMap->setCurrent(std::nullopt);
        m_log->showOutcome(*report, finding < std::ssize(report->findings) ? &report->findings[finding] : nullptr);
    }
}

void RunViews::showCurves()
{
    refresh(CurvePart);
}

void RunViews::refresh(Part part)
{
    m_stale.at(part) = false;
    m_refreshedAt.at(part) = m_clock.elapsed();
    const RunRecord& record = *m_record;
    const CoverageCounts& counts = *record.counts;
    if (part == GraphPart) {
        m_graph->setCounts(counts);
        m_graphPanel->setCaption(m_graph->summary());
        m_graphPanel->setEmpty(m_graph->isEmpty() && !record.isRunning());
    } else if (part == PairsPart) {
        if (record.snapshot.feasibility && std::exchange(m_feasibility, record.snapshot.feasibility) != m_feasibility) {
            m_heatMap->setFeasibility(*m_feasibility);
        }
        m_heatMap->setPairs(counts.pairs);
        const GoalProgress pairs
            = coverageOf(Goal::Type::Pairs, *record.agent, counts, m_feasibility ? *m_feasibility : Feasibility());
        m_pairsPanel->setCaption(
            tr("%1 of %2 · row, then column").arg(groupedNumber(pairs.covered), groupedNumber(pairs.total)));
    } else if (part == CurvePart) {
        refreshCurves();
    } else if (part == LogPart) {
        m_log->append(std::exchange(m_unlogged, {}));
    } else if (!record.tail.empty()) {
        const StepDetail& step = record.tail.back();
        const StepDetail* before = record.tail.size() > 1 ? &step - 1 : nullptr;
        showStep(step, before != nullptr && before->number + 1 == step.number ? before : nullptr);
        m_graph->setCurrent(record.snapshot.state, commandOf(&step), !step.passed);
    }
}

void RunViews::refreshCurves()
{
    const RunRecord& record = *m_record;
    const FeedbackProgress* feedback = record.feedback();
    if (!m_isCurveChosen) {
        const QSignalBlocker unasked(m_showsFeedback);
        m_showsFeedback->setChecked(feedback != nullptr && feedback->curve.back().edges > 0 && !record.comparison);
    }
    const bool showsFeedback = feedback != nullptr && m_showsFeedback->isChecked();
    m_showsFeedback->setEnabled(feedback != nullptr);
    m_curvePanel->setTitle(showsFeedback ? tr("Feedback") : tr("Coverage"));
    m_curves->setCurrentIndex(showsFeedback ? 1 : 0);
    m_curvePanel->setEmpty(record.counts->steps == 0 && !record.isRunning());
    m_exportButtons[0]->setVisible(!showsFeedback);
    m_exportButtons[1]->setVisible(showsFeedback);
    m_curvePanel->setCaption(showsFeedback ? m_feedback->showRecord(record) : showCoverageCurves(*m_chart, record));
}

void RunViews::showStep(const StepDetail& step, const StepDetail* before)
{
    const StepDetail& shown = step.passed || before == nullptr ? step : *before;
    if (shown.state.variables.size() == m_record->agent->state.size()) {
        m_state->setState(*m_record->agent, shown.state, before != nullptr ? &before->state : nullptr);
        m_chips->setEnabledCommands(shown.enabled);
    }
    const QString moment = &shown == &step ? tr("after step %1") : tr("before step %1");
    m_statePanel->setCaption(step.type == StepDetail::Type::Reset ? tr("after the reset")
                                                                  : moment.arg(groupedNumber(step.number)));
    const auto first = commandOf(before);
    const auto second = commandOf(&step);
    m_heatMap->setCurrent(first && second ? std::optional(std::pair(*first, *second)) : std::nullopt);
}

} // namespace covey
