#include "widgets/explore/explore_page.h"

#include "core/features/run/make_runnable.h"
#include "core/features/verify/preview.h"
#include "core/features/workspace/load_agent.h"
#include "widgets/common/popover.h"
#include "widgets/common/words.h"
#include "widgets/explore/command_chips.h"
#include "widgets/explore/coverage_curve.h"
#include "widgets/explore/draw_editor.h"
#include "widgets/explore/failure_actions.h"
#include "widgets/explore/failure_card.h"
#include "widgets/explore/run_headline.h"
#include "widgets/explore/run_marks.h"
#include "widgets/explore/run_session.h"
#include "widgets/explore/run_tools.h"
#include "widgets/explore/run_views.h"
#include "widgets/explore/step_log.h"
#include "widgets/explore/suite_view.h"
#include "widgets/source/source_view.h"
#include "widgets/views/mark_editor.h"
#include "widgets/views/pair_heat_map.h"

#include <QAction>
#include <QPushButton>
#include <QStackedLayout>
#include <QToolButton>

#include <set>

namespace covey {

ExplorePage::ExplorePage(WorkbenchContext& context)
    : Page(context)
    , m_failureActions(new FailureActions(*this, context))
    , m_banner(new Banner)
    , m_summary(new RunHeadline)
    , m_failure(new FailureCard(m_failureActions->actions()))
    , m_viewChoice(new Segments(tr("View"), {tr("Model"), tr("Source")}))
    , m_viewStack(new QStackedLayout)
    , m_noAgent(
          new EmptyState("explore", tr("There is no agent here yet"),
                         tr("An agent is a test that chooses its own next step. Make one, or start from an example.")))
    , m_broken(new EmptyState("warning", {}, {}))
    , m_stack(new QStackedLayout)
{
    makeActions();
    m_tools = new RunTools(m_viewChoice, {m_pause, m_step, m_newEpisode});
    m_views = new RunViews(m_run, m_compare);
    m_marks = new RunMarks(context, m_views->log());
    m_noAgent->addButton(tr("New agent"), "add", [&context] { context.request(DesignNewAgent{}); });
    m_broken->addButton(tr("Fix it in Design"), "design",
                        [this, &context] { context.request(DesignAgent{context.currentAgent(), m_problemPlace}); });
    m_noAgent->addButton(tr("See the examples"), "home", [&context] { context.showPage("welcome"); });

    addParts(makeColumn(this), {m_banner, {m_stack, 1}});
    QWidget* content = makeColumnWidget({m_summary, m_failure, {m_viewStack, 1}});
    m_viewStack->addWidget(m_views);
    for (QWidget* view : std::initializer_list<QWidget*>{new QWidget, content, m_noAgent, m_broken}) {
        m_stack->addWidget(view);
    }
    m_popover = new Popover(this);

    connect(&context, &WorkbenchContext::currentAgentChanged, this, &ExplorePage::previewAgent);
    connect(&context, &WorkbenchContext::workspaceChanged, this, [this] { m_tools->setMeasuresCode(false); });
    connect(&context, &WorkbenchContext::stopWanted, this, &ExplorePage::stop);
    connect(m_viewChoice, &Segments::currentChanged, this, &ExplorePage::showView);
    connect(&m_views->heatMap(), &PairHeatMap::pairChosen, this, &ExplorePage::showPair);
    connect(&m_views->chips(), &CommandChips::chosen, this,
            [this](CommandId command) { steer([command](RunControl& control) { control.propose(command); }); });
    connect(m_failure, &FailureCard::chosenChanged, this, [this] {
        m_views->showOutcome(m_failure->chosen());
        updateSummary();
    });
    connect(m_tools, &RunTools::speedChanged, this, [this](double speed) {
        if (m_session) {
            m_session->control().setSpeed(speed);
        }
    });
}

ExplorePage::~ExplorePage() = default;

void ExplorePage::makeActions()
{
    m_run = makeAction(this, {}, {}, {}, [this] { context().request(ExploreAgent{.path = context().currentAgent()}); });
    m_pause = makeAction(this, {}, "pause", Qt::Key_F6, [this] {
        const bool paused = m_shown && m_shown->snapshot.phase == RunPhase::Paused;
        steer([paused](RunControl& control) { paused ? control.resume() : control.pause(); });
    });
    m_step = makeAction(this, tr("S&tep"), "step", Qt::Key_F10, [this] { steer(&RunControl::step); });
    m_newEpisode
        = makeAction(this, tr("New &Episode"), "refresh", Qt::Key_F8, [this] { steer(&RunControl::newEpisode); });
    m_takeOver = makeAction(this, tr("Take Over by &Hand"), "pointer", Qt::Key_F7, [this] {
        steer(&RunControl::pause);
        m_views->chips().setFocus();
    });
    m_compare
        = makeAction(this, tr("&Compare with the Other Strategy"), "dice", {}, [this] { startComparison(m_shown); });
    m_compare->setToolTip(
        tr("Run the other strategy against the target for up to two seconds, unstored, and draw its curve"));
    m_toggleSource = makeAction(this, tr("Covered &Source"), "code", Qt::CTRL | Qt::Key_U,
                                [this] { m_viewChoice->setCurrent(1 - m_viewChoice->current()); });
    m_faster = makeAction(this, tr("&Faster"), {}, Qt::CTRL | Qt::Key_Period, [this] { m_tools->changeSpeed(1); });
    m_slower = makeAction(this, tr("Slo&wer"), {}, Qt::CTRL | Qt::Key_Comma, [this] { m_tools->changeSpeed(-1); });
}

QWidget* ExplorePage::makeTools()
{
    return m_tools;
}

QList<QAction*> ExplorePage::menuActions(Menu menu) const
{
    switch (menu) {
    case Menu::File: return m_views->exportActions();
    case Menu::Edit: return m_views->log().markEditor().menuActions();
    case Menu::View: return {m_toggleSource};
    case Menu::Run:
        return QList<QAction*>{m_pause,      m_step,    m_takeOver,
                               m_newEpisode, m_compare, nullptr,
                               m_faster,     m_slower,  m_tools->optionsAction(),
                               nullptr}
        + m_failureActions->actions();
    default: return {};
    }
}

bool ExplorePage::mayClose()
{
    m_views->log().markEditor().commit();
    return true;
}

void ExplorePage::showEvent(QShowEvent* /*event*/)
{
    previewAgent();
}

void ExplorePage::previewAgent()
{
    const QString path = context().currentAgent();
    const std::shared_ptr<RunRecord> known = m_records.value(path);
    m_previewing.cancel();
    if (known || path.isEmpty()) {
        showRecord(known);
    }
    if (path.isEmpty() || !isVisible() || (known && known->isRunning())) {
        return;
    }
    m_previewing.start(
        [file = path.toStdString()] {
            const AgentCheck check = loadAgent(file);
            RunControl unused;
            auto record = std::make_shared<RunRecord>(
                RunRecord{check.agent, check.agent && makeRunnable(check.agent, unused)->hasTests()});
            if (check.agent && !record->hasTests) {
                record->snapshot.feasibility = std::make_shared<Feasibility>(previewFeasibility(*check.agent, 5000));
                record->snapshot.goals
                    = goalProgress(*check.agent, Coverage(*check.agent).counts(), *record->snapshot.feasibility);
            }
            return std::pair(check, record);
        },
        [this, path](const auto& preview) {
            if (accept(preview.first, path) && !m_records.contains(path)) {
                showRecord(preview.second);
            }
        });
}

bool ExplorePage::accept(const AgentCheck& check, const QString& path)
{
    if (path != context().currentAgent()) {
        return check.agent != nullptr;
    }
    const auto errors = std::ranges::count(check.problems, Severity::Error, &Problem::severity);
    context().showProblemCount(errors, std::ssize(check.problems) - errors);
    if (!check.agent) {
        const Problem& first = *firstError(check.problems);
        m_problemPlace = first.span;
        showRecord(nullptr);
        m_broken->setText(tr("This agent has %Ln error(s)", nullptr, static_cast<int>(errors)), translated(first));
        m_stack->setCurrentWidget(m_broken);
    }
    return check.agent != nullptr;
}

void ExplorePage::showRecord(std::shared_ptr<RunRecord> record)
{
    const bool changed = std::exchange(m_shown, std::move(record)) != m_shown;
    m_stack->setCurrentIndex(m_shown ? 1 : m_stack->indexOf(m_noAgent));
    if (changed) {
        m_marks->setRecord(m_shown);
    }
    updateSummary();
    if (changed) {
        m_popover->hide();
        showNotices();
    }
    if (changed && m_shown && !m_shown->hasTests) {
        m_views->setRecord(m_shown);
    }
}

SuiteView& ExplorePage::suite()
{
    if (m_suite == nullptr) {
        m_viewStack->addWidget(m_suite = new SuiteView(m_run));
        connect(m_suite, &SuiteView::runWanted, this, [this](const std::vector<std::string>& tests) {
            m_run->trigger();
            m_wantedTests = tests;
        });
        connect(m_suite, &SuiteView::coverageWanted, this, [this](const QString& test) {
            m_viewChoice->setCurrent(1);
            source().showSubject(CodeSubject::Kind::Test, test);
        });
    }
    return *m_suite;
}

SourceView& ExplorePage::source()
{
    if (m_source == nullptr) {
        m_viewStack->addWidget(m_source = new SourceView(context()));
        m_source->emptyState().addButton(tr("Run with coverage"), "play", [this] {
            m_tools->setMeasuresCode(true);
            m_run->trigger();
        });
    }
    return *m_source;
}

void ExplorePage::showView()
{
    const bool hasTests = m_shown && m_shown->hasTests;
    if (const QString name = hasTests ? tr("Tests") : tr("Model"); m_viewChoice->button(0)->text() != name) {
        m_viewChoice->button(0)->setText(name);
        m_tools->setForTests(hasTests);
    }
    if (!m_shown) {
        return;
    }
    if (m_viewChoice->current() == 1) {
        const RunReport* report = m_shown->report.get();
        source().setRun({report != nullptr ? report->code : m_shown->snapshot.code, m_shown->agent,
                         report != nullptr ? report->runId : std::nullopt, !m_shown->isRunning()});
        m_viewStack->setCurrentWidget(m_source);
    } else if (hasTests) {
        suite().setRecord(*m_shown);
        m_viewStack->setCurrentWidget(m_suite);
    } else {
        m_viewStack->setCurrentWidget(m_views);
    }
}

void ExplorePage::showNotices()
{
    const RunReport* report = m_shown ? m_shown->report.get() : nullptr;
    m_banner->hide();
    if (m_running && m_running != m_shown) {
        m_banner->say(Tone::Accent, tr("%1 is still running.").arg(toQt(m_running->agent->name)));
        m_banner->addButton(tr("Show it"), [this] { context().setCurrentAgent(context().runningAgent()); });
    } else if (report != nullptr && report->problem) {
        m_banner->say(Tone::Warning,
                      tr("The agent could not do its job. %1").arg(translated(*report->problem).left(1200)));
        m_banner->addButton(tr("Fix it in Design"), [this, place = report->problem->span] {
            context().request(DesignAgent{context().currentAgent(), place});
        });
    } else if (report != nullptr && !report->warnings.empty()) {
        QStringList lines;
        for (const Message& warning : report->warnings) {
            lines << translated(warning);
        }
        m_banner->say(Tone::Warning, lines.mid(0, 4).join('\n'));
    }
}

void ExplorePage::updateSummary()
{
    const bool steerable = m_shown && m_shown->isSteerable();
    const bool paused = steerable && m_shown->snapshot.phase == RunPhase::Paused;
    if (const QString text = paused ? tr("Hand &Back to the Agent") : tr("&Pause"); text != m_pause->text()) {
        m_pause->setText(text);
        m_pause->setIcon(paused ? icon("play", Tone::Accent) : icon("pause"));
    }
    m_pause->setEnabled(steerable);
    m_newEpisode->setEnabled(steerable);
    m_step->setEnabled(steerable || (m_shown && !m_running && !m_shown->hasTests));
    m_takeOver->setEnabled(m_step->isEnabled());
    m_compare->setEnabled(!m_session && !m_comparison && m_shown && m_shown->report && canCompare(*m_shown->report));
    if (m_shown) {
        m_summary->setRecord(*m_shown);
        m_failure->setRecord(*m_shown);
    }
    showView();
    m_marks->follow();
    m_failureActions->setFinding(m_shown && !m_shown->hasTests ? m_shown->report : nullptr, m_failure->chosen());
}

void ExplorePage::editDraws(const Proposal& proposal)
{
    const auto perform = [this, command = proposal.command](std::vector<Choice> draws) {
        steer([&](RunControl& control) { control.perform(command, std::move(draws)); });
        m_views->chips().setFocus();
    };
    if (proposal.draws.empty()) {
        perform({});
    } else {
        const CommandChips& chips = m_views->chips();
        m_popover->open(new DrawEditor(*m_shown->agent, proposal, perform), *chips.viewport(),
                        chips.chipRect(proposal.command));
    }
}

void ExplorePage::showPair(const PairCount& pair)
{
    const PairHeatMap& map = m_views->heatMap();
    const QString words = map.describe(pair.first, pair.second);
    auto* card = new QWidget;
    card->setAccessibleName(tr("Pair"));
    QBoxLayout* column = addParts(
        makeColumn(card, 0, space::tiny),
        {new ElidedLabel(words.section('\n', 0, -2), "heading"), makeLabel(words.section('\n', -1), "muted")});
    const bool logged
        = pair.count > 0 && (m_views->log().showStep(pair.lastStep) || m_views->log().showStep(pair.firstStep));
    const auto runId = m_shown->report ? m_shown->report->runId : std::nullopt;
    if (pair.count > 0 && runId) {
        QHBoxLayout* row = makeRow();
        row->setContentsMargins(0, space::small, 0, 0);
        for (const std::uint64_t step : std::set{pair.firstStep, pair.lastStep}) {
            QPushButton* button = makeButton(tr("Replay step %1").arg(groupedNumber(step)), "replay");
            connect(button, &QPushButton::clicked, this,
                    [this, runId, step] { context().request(ReplayRun{*runId, step}); });
            card->setFocusProxy(button);
            row->addWidget(button);
        }
        row->addStretch();
        column->addLayout(row);
    } else if (logged) {
        column->addWidget(makeLabel(tr("It is selected in the log."), "muted"));
    }
    m_popover->open(card, map, map.cellRect(pair.first, pair.second));
}

} // namespace covey
