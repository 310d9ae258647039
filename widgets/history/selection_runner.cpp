#include "widgets/history/selection_runner.h"

#include "core/features/select/run_selection.h"
#include "core/results/suite_run.h"
#include "widgets/common/panel.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/history/runner_dialog.h"

namespace covey {
namespace {

QString outcomeSentence(const BatchReport& outcome)
{
    int ran = 0;
    std::size_t failed = 0;
    QString cause = translated(outcome.why);
    for (const RunReport& report : outcome.runs) {
        ran += report.suite ? static_cast<int>(report.suite->results.size() - report.suite->count(TestVerdict::Skipped))
                            : 1;
        failed += report.suite || report.findings.empty() ? report.findings.size() : 1;
        cause = cause.isEmpty() && report.problem ? translated(*report.problem) : cause;
    }
    QStringList parts{statusLook(outcome.verdict).name};
    if (ran > 0) {
        parts << SelectionRunner::tr("%Ln test(s) ran, and %1 failed.", nullptr, ran).arg(groupedNumber(failed));
    }
    parts << cause;
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace

struct SelectionRunner::Ending {
    /// Absent if nothing was run, since no suite is there for the tests.
    std::optional<BatchReport> outcome;
    bool hasAgents = false;
};

/// What the run has come to. Both threads use it.
struct SelectionRunner::Shared final : RunObserver {
    RunControl control;
    std::mutex mutex;
    std::optional<Selection> selection;
    SelectionModel::Outcomes outcomes;

    void onSnapshot(const Snapshot& snapshot) override { note(snapshot.suite.get()); }

    void note(const SuiteRun* suite)
    {
        const std::scoped_lock lock(mutex);
        for (const SuiteResult& one : suite ? std::span(suite->results) : std::span<const SuiteResult>()) {
            const Verdict unfailed
                = one.result.verdict == TestVerdict::Skipped ? Verdict::Inconclusive : Verdict::Passed;
            outcomes[one.result.test] = isFailure(one.result.verdict) ? Verdict::Failed : unfailed;
        }
    }

    Result<Ending> run(const SelectionRequest& request)
    {
        const Result<SelectionPool> pool = SelectionPool::gather(request, control);
        return pool.and_then(&SelectionPool::select).map([&](const Selection& chosen) {
            if (pool->lacksSuiteFor(chosen)) {
                return Ending{.hasAgents = !pool->agents().empty()};
            }
            {
                const std::scoped_lock lock(mutex);
                selection = chosen;
            }
            return Ending{runSelection(chosen, *pool, {}, *this)};
        });
    }
};

SelectionRunner::SelectionRunner(WorkbenchContext& context, Banner& banner, QObject* owner)
    : QObject(owner)
    , m_context(context)
    , m_banner(banner)
{
    m_ticks.setInterval(200);
    connect(&m_ticks, &QTimer::timeout, this, &SelectionRunner::report);
    connect(&context, &WorkbenchContext::stopWanted, this, &SelectionRunner::stop);
}

SelectionRunner::~SelectionRunner()
{
    stop();
}

void SelectionRunner::stop()
{
    if (m_shared) {
        m_shared->control.stop();
    }
}

void SelectionRunner::start(const TimeBudget& budget, const std::optional<std::vector<std::string>>& changedFiles)
{
    m_budget = budget;
    m_changedFiles = changedFiles;
    launch(m_context.agents(), false);
}

void SelectionRunner::launch(const QStringList& agentFiles, bool agentsAlone)
{
    if (isRunning() || !m_context.saveEdits()) {
        return;
    }
    m_shared = std::make_shared<Shared>();
    m_planned = 0;
    m_banner.say(Tone::Accent, tr("Running the selection…"));
    m_banner.addButton(tr("Stop"), [this] { stop(); });
    m_ticks.start();
    std::vector<std::string> files(agentFiles.size());
    std::ranges::transform(agentFiles, files.begin(), &QString::toStdString);
    const SelectionRequest request{.workspace = m_context.workspace().toStdString(),
                                   .historyPath = m_context.historyPath().toStdString(),
                                   .budget = m_budget,
                                   .changedFiles = m_changedFiles,
                                   .wantsTests = !agentsAlone,
                                   .files = files,
                                   .willRun = true};
    m_job.start([shared = m_shared, request] { return shared->run(request); },
                [this](const Result<Ending>& ending) { finish(ending); });
    Q_EMIT started();
}

void SelectionRunner::offerRunner(bool hasAgents)
{
    m_banner.say(Tone::Warning, tr("Nothing ran: this workspace has no runner for these tests."));
    m_banner.addButton(tr("Set up a runner…"), [this] {
        auto* dialog = new RunnerDialog(m_context.workspace(), m_banner.window());
        connect(dialog, &RunnerDialog::created, this, [this](const QString& file) {
            m_context.rescanAgents();
            launch(m_context.agents() + QStringList{file}, false);
        });
        dialog->open();
    });
    if (hasAgents) {
        m_banner.addButton(tr("Run the agents alone"), [this] { launch(m_context.agents(), true); });
    }
}

void SelectionRunner::report()
{
    std::unique_lock lock(m_shared->mutex);
    const std::optional<Selection> selection = std::exchange(m_shared->selection, std::nullopt);
    const SelectionModel::Outcomes outcomes = m_shared->outcomes;
    lock.unlock();
    if (selection) {
        m_planned = selection->selected.size();
        Q_EMIT selected(*selection);
    }
    if (m_planned > 0) {
        m_context.showStatus(tr("%1 of %2 tests have run")
                                 .arg(groupedNumber(std::min(outcomes.size(), m_planned)), groupedNumber(m_planned)));
    }
    Q_EMIT progressed(outcomes);
}

void SelectionRunner::finish(const Result<Ending>& ending)
{
    m_ticks.stop();
    if (!ending) {
        m_banner.say(Tone::Bad, translated(ending.error()));
    } else if (const std::optional<BatchReport>& outcome = ending->outcome) {
        for (const RunReport& one : outcome->runs) {
            if (one.suite) {
                m_shared->note(one.suite.get());
            } else {
                Verdict& verdict = m_shared->outcomes[one.agent->name];
                verdict = worstOf(verdict, one.verdict);
            }
        }
        report();
        m_context.announceVerdicts(outcome->runs);
        m_banner.say(statusLook(outcome->verdict).tone, outcomeSentence(*outcome));
    } else {
        offerRunner(ending->hasAgents);
    }
    m_shared.reset();
    Q_EMIT finished();
}

} // namespace covey
