// Starting, following and stopping the page's runs.
#include "core/features/workspace/load_agent.h"
#include "widgets/common/popover.h"
#include "widgets/common/words.h"
#include "widgets/explore/coverage_curve.h"
#include "widgets/explore/explore_page.h"
#include "widgets/explore/run_marks.h"
#include "widgets/explore/run_session.h"
#include "widgets/explore/run_tools.h"
#include "widgets/explore/run_views.h"

#include <QMessageBox>
#include <QPushButton>

#include <cmath>

namespace covey {
namespace {

constexpr std::size_t keptSteps = 40;

QString statusLine(const RunRecord& record)
{
    if (record.hasTests) {
        const bool isStored = record.report && record.report->suite->cycle;
        return toQt(record.agent->name)
            + (isStored ? " · " + ExplorePage::tr("stored as cycle %1").arg(*record.report->suite->cycle) : "");
    }
    QStringList parts{toQt(record.agent->name), stepCount(record.snapshot.counts.steps),
                      ExplorePage::tr("%1 a second").arg(compactNumber(record.stepsPerSecond))};
    if (const auto& report = record.report) {
        if (report->findings.size() == 1 && !report->findings[0].trace.steps.empty()) {
            parts << ExplorePage::tr("1 failure, shrunk to %1").arg(stepCount(report->findings[0].trace.steps.size()));
        } else if (!report->findings.empty()) {
            parts << ExplorePage::tr("%Ln failure(s)", nullptr, static_cast<int>(report->findings.size()));
        }
        if (report->jobs > 1) {
            parts << ExplorePage::tr("%Ln job(s)", nullptr, static_cast<int>(report->jobs));
        }
        parts << ExplorePage::tr("seed %1").arg(report->seed);
        parts << (report->runId ? ExplorePage::tr("stored as run %1").arg(*report->runId)
                                : ExplorePage::tr("not stored"));
    }
    return parts.join(" · ");
}

} // namespace

void ExplorePage::open(const PageRequest& request)
{
    const auto& wanted = std::get<ExploreAgent>(request);
    const bool plainRun = !wanted.agent && !wanted.options && !wanted.paused;
    if (plainRun && m_running && m_running == m_shown && m_running->snapshot.phase == RunPhase::Paused) {
        steer(&RunControl::resume);
        return;
    }
    if (!m_running || m_running == m_records.value(wanted.path) || m_session->control().isStopped()) {
        return replaceRun(wanted);
    }
    auto* question
        = new QMessageBox(QMessageBox::NoIcon, tr("Stop the Other Run?"),
                          tr("%1 is still running, and one agent runs at a time.").arg(toQt(m_running->agent->name)),
                          QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* replace = question->addButton(tr("Stop It and Run"), QMessageBox::AcceptRole);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(replace, &QPushButton::clicked, this, [this, wanted] { replaceRun(wanted); });
    question->open();
}

void ExplorePage::replaceRun(const ExploreAgent& request)
{
    stop();
    m_pending = request;
    startPending();
}

void ExplorePage::stop()
{
    m_pending.reset();
    m_firstOrder = {};
    m_wantedTests.reset();
    m_reading.cancel();
    for (RunSession* session : {m_session.get(), m_comparison.get()}) {
        if (session != nullptr) {
            session->control().stop();
        }
    }
}

void ExplorePage::startPending()
{
    if (!m_pending || m_session || m_comparison) {
        return;
    }
    const ExploreAgent request = *std::exchange(m_pending, std::nullopt);
    m_reading.start(
        [request] { return request.agent ? AgentCheck{request.agent} : loadAgent(request.path.toStdString()); },
        [this, request](const AgentCheck& check) {
            if (accept(check, request.path)) {
                start(request, check.agent);
            }
        });
}

void ExplorePage::start(const ExploreAgent& request, std::shared_ptr<const Agent> agent)
{
    Result<RunOptions> options = request.options ? *request.options : m_tools->options();
    if (!options) {
        m_banner->say(Tone::Bad, translated(options.error()));
        return;
    }
    options->watched = true;
    context().setCurrentAgent(request.path);
    m_previewing.cancel();
    m_session = std::make_unique<RunSession>(agent);
    m_running = std::make_shared<RunRecord>(
        RunRecord{.agent = std::move(agent), .hasTests = m_session->hasTests(), .options = *options, .started = true});
    m_records[request.path] = m_running;
    m_tools->showSeed(options->explore.seed);
    if (request.easeIn) {
        m_tools->rampUp();
    }
    connect(m_session.get(), &RunSession::progressed, this, &ExplorePage::onProgress);
    connect(m_session.get(), &RunSession::finished, this, &ExplorePage::onFinished);
    connect(m_session.get(), &RunSession::stored, this, [this](qint64 run) {
        m_running->runId = run;
        m_marks->store(*m_running, m_running->marks);
    });
    m_session->control().setSpeed(m_tools->speed());
    if (request.paused) {
        m_session->control().pause();
    }
    if (m_firstOrder) {
        std::exchange(m_firstOrder, {})(m_session->control());
    }
    m_running->historyPath
        = m_tools->usesHistory() ? std::optional(context().historyPath().toStdString()) : std::nullopt;
    m_session->start(
        {*options, m_running->historyPath, {.only = std::exchange(m_wantedTests, std::nullopt)}, m_tools->against()});
    m_sinceRate.start();
    m_stepsAtRate = 0;
    showRecord(m_running);
    context().announceRunStarted(request.path, {m_running->agent, m_session->blocks()});
}

void ExplorePage::onProgress(const RunNews& news)
{
    RunRecord& record = *m_running;
    const std::vector<StepDetail>& steps = news.snapshot.recent;
    record.snapshot = news.snapshot;
    record.counts = news.counts ? news.counts : record.counts;
    record.tail.insert(record.tail.end(), steps.begin(), steps.end());
    if (record.tail.size() > 2 * keptSteps) {
        record.tail.erase(record.tail.begin(), record.tail.end() - keptSteps);
    }
    if (m_sinceRate.elapsed() >= 500 && record.snapshot.phase <= RunPhase::Paused) {
        const std::uint64_t taken
            = record.snapshot.counts.steps - std::exchange(m_stepsAtRate, record.snapshot.counts.steps);
        record.stepsPerSecond = std::round(taken * 1000.0 / m_sinceRate.restart());
        context().showStatus(statusLine(record));
    } else if (record.snapshot.phase == RunPhase::Paused) {
        record.stepsPerSecond = 0;
        context().showStatus(statusLine(record));
    }
    if (m_running == m_shown) {
        if (!record.hasTests) {
            m_views->showProgress(steps, news.counts != nullptr);
        }
        updateSummary();
        if (news.snapshot.proposal) {
            editDraws(*news.snapshot.proposal);
        }
    }
}

void ExplorePage::onFinished(const std::shared_ptr<const RunReport>& report)
{
    m_session.release()->deleteLater();
    const std::shared_ptr<RunRecord> record = std::exchange(m_running, nullptr);
    record->report = report;
    if (!std::exchange(record->runId, report->runId)) {
        m_marks->store(*record, record->marks);
    }
    record->counts = {report, &report->counts};
    record->snapshot.feasibility = {report, &report->feasibility};
    record->snapshot.counts = {.steps = report->counts.steps, .episodes = report->counts.episodes};
    record->snapshot.goals = report->goals;
    record->stepsPerSecond = report->seconds > 0 ? report->counts.steps / report->seconds : 0;
    m_tools->endRamp(true);
    m_popover->hide();
    updateSummary();
    showNotices();
    if (record == m_shown && !record->hasTests) {
        m_views->showOutcome(m_failure->chosen());
    }
    context().showStatus(statusLine(*record));
    context().announceRunFinished(report);
    startPending();
}

void ExplorePage::startComparison(const std::shared_ptr<RunRecord>& record)
{
    m_comparison = std::make_unique<RunSession>(record->agent);
    connect(m_comparison.get(), &RunSession::finished, this,
            [this, record](const std::shared_ptr<const RunReport>& report) {
                m_comparison.release()->deleteLater();
                record->comparison = report->verdict == Verdict::OutOfOrder ? nullptr : report;
                if (record == m_shown) {
                    m_views->showCurves();
                }
                updateSummary();
                startPending();
            });
    m_comparison->start({comparisonOptions(*record)});
    updateSummary();
}

void ExplorePage::steer(std::function<void(RunControl&)> order)
{
    m_popover->hide();
    if (m_running && m_running == m_shown) {
        m_tools->endRamp(false);
        order(m_session->control());
    } else if (!m_running) {
        context().request(ExploreAgent{.path = context().currentAgent(), .paused = true});
        m_firstOrder = std::move(order);
    }
}

} // namespace covey
