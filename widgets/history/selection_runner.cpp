#include "widgets/history/selection_runner.h"

#include "core/workspace/load_agent.h"
#include "core/workspace/run_selection.h"
#include "widgets/common/panel.h"
#include "widgets/common/words.h"

#include <QPushButton>

namespace covey {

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
            outcomes[one.result.test] = !isFailure(one.result.verdict);
        }
    }

    Result<std::vector<RunReport>> run(SelectionRun order, const QStringList& agentFiles, const TimeBudget& budget)
    {
        SelectionScope scope{std::vector<std::string>(), std::vector<std::string>(), order.changedFiles};
        std::map<std::string, std::string> files;
        for (const QString& file : agentFiles) {
            const AgentCheck check = loadAgent(file.toStdString());
            if (check.agent && !isSuite(*check.agent) && files.emplace(check.agent->name, file.toStdString()).second) {
                scope.agents->push_back(check.agent->name);
            } else if (check.agent && isSuite(*check.agent)) {
                Result<ListedSuite> suite = openSuite(file.toStdString(), control);
                if (!suite) {
                    return fail(suite.error());
                }
                scope.tests->insert(scope.tests->end(), suite->tests.begin(), suite->tests.end());
                order.suites.push_back(std::move(*suite));
            }
        }
        std::ranges::sort(*scope.tests);
        scope.tests->erase(std::unique(scope.tests->begin(), scope.tests->end()), scope.tests->end());
        const Result<Selector> selector = Selector::load(order.historyPath, scope);
        if (!selector || selector->cases().empty()) {
            return selector
                ? fail(message("no agent here runs these tests; add one with the driver 'suite', or copy the "
                               "selection for its runner"))
                : fail(selector.error());
        }
        Selection chosen = selector->select(budget);
        order.selected = chosen.selected;
        for (TestCase& test : order.selected) {
            test.file = test.isAgent ? files[test.name] : "";
        }
        {
            const std::scoped_lock lock(mutex);
            selection = std::move(chosen);
        }
        return runSelection(order, *this, control);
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

void SelectionRunner::start(const TimeBudget& budget, const std::vector<std::string>& changedFiles)
{
    if (isRunning() || !m_context.saveEdits()) {
        return;
    }
    m_shared = std::make_shared<Shared>();
    m_planned = 0;
    m_banner.say(Tone::Accent, tr("Running the selection…"));
    m_banner.addButton(tr("Stop"), [this] { stop(); });
    m_ticks.start();
    const SelectionRun order{.changedFiles = changedFiles, .historyPath = m_context.historyPath().toStdString()};
    m_job.start(
        [shared = m_shared, order, agents = m_context.agents(), budget] { return shared->run(order, agents, budget); },
        [this](const Result<std::vector<RunReport>>& reports) { finish(reports); });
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
    m_context.showStatus(tr("%1 of %2 tests have run").arg(groupedNumber(outcomes.size()), groupedNumber(m_planned)));
    Q_EMIT progressed(outcomes);
}

void SelectionRunner::finish(const Result<std::vector<RunReport>>& reports)
{
    m_ticks.stop();
    std::optional<Problem> problem = reports ? std::nullopt : std::optional(reports.error());
    for (const RunReport& one : reports ? std::span(*reports) : std::span<const RunReport>()) {
        one.suite ? m_shared->note(one.suite.get())
                  : void(m_shared->outcomes[one.agent->name] = one.verdict == Verdict::Passed);
        problem = problem ? problem : one.problem;
    }
    report();
    const SelectionModel::Outcomes outcomes = std::exchange(m_shared, nullptr)->outcomes;
    const auto failed = std::ranges::count(outcomes, false, &SelectionModel::Outcomes::value_type::second);
    m_banner.say(problem || failed > 0 ? Tone::Bad : Tone::Good,
                 problem
                     ? translated(*problem)
                     : tr("%Ln test(s) ran, and %1 failed.", nullptr, static_cast<int>(outcomes.size())).arg(failed));
    Q_EMIT finished();
}

} // namespace covey
