#include "widgets/verify/verify_page.h"

#include "core/features/graphviz/write_dot.h"
#include "core/features/run/run_agent.h"
#include "core/features/verify/promela/write_promela.h"
#include "core/features/workspace/load_agent.h"
#include "core/features/workspace/save_file.h"
#include "core/model/step/quality.h"
#include "widgets/common/panel.h"
#include "widgets/common/words.h"
#include "widgets/verify/bridge_view.h"
#include "widgets/verify/evolve_view.h"
#include "widgets/verify/search_view.h"

#include "widgets/common/file_dialogs.h"
#include <QComboBox>
#include <QDir>
#include <QMenu>
#include <QPushButton>
#include <QStackedLayout>

namespace covey {
namespace {

/// Gives what was left out, if anything.
Result<Message> saveModel(const Agent& agent, bool promela, const std::string& path)
{
    if (promela) {
        return writePromela(agent).and_then([&](const std::string& text) { return saveFile(path, text); }).map([] {
            return Message();
        });
    }
    return writeDot(agent, GraphKind::Fitting).and_then([&](const DotFile& file) {
        return saveFile(path, file.text).map([&] { return file.caveat; });
    });
}

} // namespace

struct VerifyPage::Progress final : RunObserver {
    void onSnapshot(const Snapshot& snapshot) override { shrinking = snapshot.failure.has_value(); }
    void onQuality(const QualityReport& soFar) override
    {
        // A fast run has blocks far more often than the screen has frames.
        if (wantsQuality.exchange(false)) {
            const std::scoped_lock lock(mutex);
            quality = std::make_shared<QualityReport>(soFar);
        }
    }
    void count(BridgeCheck ofCheck, const SearchStatistics& soFar)
    {
        const std::scoped_lock lock(mutex);
        check = ofCheck;
        statistics = soFar;
    }

    VerifyTask task = VerifyTask::Model;
    RunControl control;
    std::atomic<bool> shrinking = false;
    std::atomic<bool> wantsQuality = true;
    std::mutex mutex;
    BridgeCheck check = BridgeCheck::Tests;
    SearchStatistics statistics;
    std::shared_ptr<const QualityReport> quality;
};

VerifyPage::VerifyPage(WorkbenchContext& context)
    : Page(context)
    , m_banner(new Banner)
    , m_agents(new QComboBox(this))
    , m_tasks(new Segments(tr("What to do"), {tr("Model"), tr("Code"), tr("Bridge"), tr("Evolve")}))
    , m_settings(new SettingsBar(this))
    , m_model(new SearchView(context, Subject::Model))
    , m_code(new SearchView(context, Subject::Target))
    , m_bridge(new BridgeView(context))
    , m_evolve(new EvolveView(context))
    , m_views(new QStackedLayout)
    , m_start(makeAction(this, {}, "play", Qt::Key_F5, [this] { start(); }))
    , m_stop(
          makeAction(this, tr("Stop"), "stop", Qt::SHIFT | Qt::Key_F5, [this] { Q_EMIT this->context().stopWanted(); }))
    , m_promela(makeAction(this, tr("Export as Promela…"), "export", {}, [this] { exportAs(true); }))
    , m_dot(makeAction(this, tr("Export as DOT…"), "graph", {}, [this] { exportAs(false); }))
    , m_startButton(makeButton(m_start, "primary"))
    , m_stopButton(makeButton(m_stop))
{
    for (QWidget* tool : std::initializer_list<QWidget*>{m_tasks, m_startButton, m_stopButton}) {
        tool->setParent(this);
    }
    addParts(makeColumn(this), {m_banner, m_settings, {m_views, 1}});
    auto* nothing = new EmptyState("verify", tr("Try every sequence, or breed the hardest"),
                                   tr("Choose an agent above, or open the BDI example or the cleaning robot."));
    nothing->addButton(tr("Show the examples"), "home", [&context] { context.showPage("welcome"); });
    for (QWidget* view : std::initializer_list<QWidget*>{m_model, m_code, m_bridge, m_evolve, nothing}) {
        m_views->addWidget(view);
    }
    m_frame.setInterval(100);
    connect(&m_frame, &QTimer::timeout, this, &VerifyPage::showProgress);
    connect(m_tasks, &Segments::currentChanged, this, &VerifyPage::refreshActions);
    connect(m_agents, &QComboBox::activated, this,
            [this] { this->context().setCurrentAgent(m_agents->currentData().toString()); });
    connect(&context, &WorkbenchContext::agentsChanged, this, &VerifyPage::listAgents);
    connect(&context, &WorkbenchContext::stopWanted, this, &VerifyPage::stop);
    connect(&context, &WorkbenchContext::currentAgentChanged, this, [this] {
        stop();
        m_searching.cancel();
        finish();
        listAgents();
        showAgent(nullptr);
        if (isVisible()) {
            reload();
        }
    });
    listAgents();
    showAgent(nullptr);
}

VerifyPage::~VerifyPage()
{
    stop();
}

QWidget* VerifyPage::makeTools()
{
    m_agents->setAccessibleName(tr("Agent"));
    m_agents->setPlaceholderText(tr("Choose an agent"));
    m_agents->setMinimumWidth(200);
    QPushButton* exports = makeButton(tr("Export"), "export", "quiet");
    exports->setMenu(new QMenu(exports));
    exports->menu()->addActions({m_promela, m_dot});
    QWidget* tools = makeRowWidget({m_tasks, m_agents, exports, m_startButton, m_stopButton});
    refreshActions();
    return tools;
}

QList<QAction*> VerifyPage::menuActions(Menu menu) const
{
    switch (menu) {
    case Menu::File: return {m_promela, m_dot};
    case Menu::Run: return {m_start, m_stop};
    default: return {};
    }
}

void VerifyPage::showEvent(QShowEvent* /*event*/)
{
    if (!m_progress) {
        reload();
    }
}

VerifyTask VerifyPage::task() const
{
    return static_cast<VerifyTask>(m_tasks->current());
}

void VerifyPage::listAgents()
{
    m_agents->clear();
    QStringList paths = context().agents();
    if (const QString current = context().currentAgent(); !current.isEmpty() && !paths.contains(current)) {
        paths << current;
    }
    for (const QString& path : paths) {
        m_agents->addItem(icon("box"), WorkbenchContext::agentTitle(path), path);
    }
    m_agents->setCurrentIndex(m_agents->findData(context().currentAgent()));
}

void VerifyPage::load(std::vector<NamedValue> overrides,
                      std::function<void(const std::shared_ptr<const Agent>&)> loaded)
{
    const QString path = context().currentAgent();
    if (path.isEmpty()) {
        return m_loading.cancel();
    }
    m_loading.start([path, overrides = std::move(overrides)] { return loadAgent(path.toStdString(), overrides); },
                    [this, path, loaded = std::move(loaded)](const AgentCheck& check) {
                        m_banner->hide();
                        if (check.agent) {
                            return loaded(check.agent);
                        }
                        const Problem& problem = *firstError(check.problems);
                        m_banner->say(Tone::Bad, translated(problem));
                        m_banner->addButton(tr("Show in Design"), [this, path, place = problem.span] {
                            context().request(DesignAgent{path, place});
                        });
                    });
}

/// Results stay for as long as the agent's text does.
void VerifyPage::reload()
{
    load({}, [this](const std::shared_ptr<const Agent>& agent) {
        if (!m_agent || m_agent->source.text != agent->source.text) {
            showAgent(agent);
        }
    });
}

void VerifyPage::showAgent(const std::shared_ptr<const Agent>& agent)
{
    if (agent && !m_agent && !qualityGoalsOf(*agent).empty() != (task() == VerifyTask::Evolve)) {
        m_tasks->setCurrent(static_cast<int>(task() == VerifyTask::Evolve ? VerifyTask::Model : VerifyTask::Evolve));
    }
    m_agent = agent;
    m_settings->setAgent(agent);
    m_model->showAgent(agent);
    m_code->showAgent(agent);
    m_bridge->clear();
    m_evolve->showAgent(agent);
    refreshActions();
}

void VerifyPage::refreshActions()
{
    const bool evolves = task() == VerifyTask::Evolve;
    m_views->setCurrentIndex(context().currentAgent().isEmpty() ? m_views->count() - 1 : m_tasks->current());
    m_settings->setTask(task());
    m_settings->setVisible(!context().currentAgent().isEmpty());
    m_start->setText(evolves ? tr("Start Evolving") : tr("Start Verifying"));
    m_start->setEnabled(m_agent && !m_progress && (!evolves || !qualityGoalsOf(*m_agent).empty()));
    // The tools must not shift under the pointer when one button takes the other's place.
    m_startButton->setMinimumWidth(
        std::max(m_startButton->minimumWidth(), m_startButton->sizeHint().width() + space::small / 2));
    m_stopButton->setMinimumWidth(m_startButton->minimumWidth());
    m_startButton->setVisible(!m_progress);
    m_stopButton->setVisible(m_progress != nullptr);
    m_promela->setEnabled(m_agent && !m_progress);
    m_dot->setEnabled(m_promela->isEnabled());
}

void VerifyPage::start()
{
    if (context().saveEdits()) {
        load(m_settings->overrides(), std::bind_front(&VerifyPage::launch, this, task()));
    }
}

void VerifyPage::launch(VerifyTask task, const std::shared_ptr<const Agent>& agent)
{
    const auto progress = m_progress = std::make_shared<Progress>();
    progress->task = task;
    if (task == VerifyTask::Evolve) {
        m_evolve->showAgent(agent);
        if (qualityGoalsOf(*agent).empty()) {
            return finish();
        }
        m_searching.start(
            [=, options = m_settings->evolveOptions(), history = context().historyPath().toStdString()] {
                return runAgent(agent, options, history, *progress, progress->control);
            },
            [this](RunReport report) {
                finish();
                if (report.runId) {
                    Q_EMIT context().runStored(*report.runId);
                }
                m_evolve->showResult(std::move(report));
            });
    } else if (task == VerifyTask::Bridge) {
        m_bridge->clear();
        BridgeOptions options = m_settings->bridgeOptions();
        options.onProgress = std::bind_front(&Progress::count, progress);
        m_searching.start([=] { return crossBridge(agent, options, progress->control); },
                          [this](Result<Bridge> bridge) { finish(), m_bridge->showResult(std::move(bridge)); });
    } else {
        searchView(task).showAgent(agent);
        const VerifyOptions options{.scope = m_settings->scope(),
                                    .onProgress = std::bind_front(&Progress::count, progress, BridgeCheck::WholeModel)};
        m_searching.start(
            [=] {
                return task == VerifyTask::Model ? verifyModel(*agent, options, progress->control)
                                                 : verifyTarget(agent, options, progress->control);
            },
            [this, task](Result<Verification> result) { finish(), searchView(task).showResult(std::move(result)); });
    }
    m_running.start();
    m_frame.start();
    refreshActions();
}

void VerifyPage::showProgress()
{
    const double seconds = static_cast<double>(m_running.elapsed()) / 1000;
    std::unique_lock lock(m_progress->mutex);
    const auto [check, statistics, quality]
        = std::tuple(m_progress->check, m_progress->statistics, m_progress->quality);
    lock.unlock();
    m_progress->wantsQuality = true;
    switch (m_progress->task) {
    case VerifyTask::Evolve: return m_evolve->showProgress(quality, m_progress->shrinking, seconds);
    case VerifyTask::Bridge: return m_bridge->showProgress(check, statistics);
    default: return searchView(m_progress->task).showProgress(statistics, seconds);
    }
}

void VerifyPage::stop()
{
    if (m_progress) {
        m_progress->control.stop();
    }
}

void VerifyPage::finish()
{
    m_frame.stop();
    m_progress.reset();
    refreshActions();
}

void VerifyPage::exportAs(bool promela)
{
    const QString stem
        = QDir(toQt(m_agent->source.folder)).filePath(WorkbenchContext::agentTitle(context().currentAgent()));
    const auto save = [this, promela](const QString& path) {
        load(m_settings->overrides(), [this, promela, path](const std::shared_ptr<const Agent>& agent) {
            m_searching.start([=] { return saveModel(*agent, promela, path.toStdString()); },
                              [this, path](const Result<Message>& caveat) {
                                  if (caveat && caveat->empty()) {
                                      m_banner->say(Tone::Good, tr("Saved %1").arg(QFileInfo(path).fileName()));
                                  } else {
                                      m_banner->say(Tone::Warning,
                                                    caveat ? translated(*caveat) : translated(caveat.error()));
                                  }
                              });
        });
    };
    if (promela) {
        askWhereToSave(this, m_promela->text(), stem + ".pml", {"Promela (*.pml)"}, save);
    } else {
        askWhereToSave(this, m_dot->text(), stem + ".dot", {"DOT (*.dot *.gv)"}, save);
    }
}

} // namespace covey
