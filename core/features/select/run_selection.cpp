#include "core/features/select/run_selection.h"

#include "core/base/text.h"
#include "core/features/ranking/empty_selection.h"
#include "core/features/ranking/test_history.h"
#include "core/features/run/make_runnable.h"
#include "core/features/run/run_batch.h"
#include "core/results/suite_run.h"

#include <QDateTime>
#include <QRandomGenerator>

#include <unordered_map>

namespace covey {
namespace {

constexpr double shortestAgentSeconds = 0.1;
constexpr double shortestFirstRunSeconds = 1;

bool checkedSomething(const RunReport& report)
{
    return !report.suite || report.suite->count(TestVerdict::Skipped) < report.suite->results.size();
}

class RunningSelection {
public:
    RunningSelection(const Selection& selection, const SelectionPool& pool, const TestOptions& options,
                     RunObserver& observer)
        : m_selection(selection)
        , m_pool(pool)
        , m_request(pool.request())
        , m_observer(observer)
        , m_control(pool.control())
        , m_stopsAtFailure(options.stopAtFailure)
        , m_cycleLabel(options.cycleLabel)
    {
        if (m_cycleLabel.empty() && pool.suites().size() > 1) {
            // One label makes one cycle of them.
            m_cycleLabel = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
        }
    }

    BatchReport run() &&
    {
        const std::vector<std::vector<std::string>> parts = testsBySuite();
        for (std::size_t suite = 0; suite < parts.size(); ++suite) {
            runPart(m_pool.suites()[suite], parts[suite]);
        }
        for (const RankedTest& test : m_selection.selected) {
            if (test.isAgent) {
                runAgentsOf(test);
            }
        }
        const Verdict ofRuns = worstVerdict(m_reports);
        const SelectionVerdict own = judge(ofRuns);
        const bool isOutweighed = own.verdict < ofRuns && own.verdict != Verdict::OutOfOrder;
        BatchReport batch{std::move(m_reports), worstOf(own.verdict, ofRuns), isOutweighed ? Message() : own.why};
        batch.why = explanationOf(batch);
        return batch;
    }

private:
    /// By suite, in the selection's order.
    std::vector<std::vector<std::string>> testsBySuite()
    {
        const std::vector<ListedSuite>& suites = m_pool.suites();
        std::unordered_multimap<std::string_view, std::pair<std::size_t, const std::string*>> owners;
        for (std::size_t index = 0; const ListedSuite& suite : suites) {
            for (const std::string& test : suite.tests()) {
                owners.emplace(suite.nameOf(test), std::pair(index, &test));
            }
            ++index;
        }
        std::vector<std::vector<std::string>> parts(suites.size());
        for (const RankedTest& test : m_selection.selected) {
            if (!test.isAgent && !owners.contains(test.name)) {
                m_testsInNoSuite.push_back(test.name);
            }
            for (auto [owner, end] = owners.equal_range(test.name); owner != end && !test.isAgent; ++owner) {
                parts[owner->second.first].push_back(*owner->second.second);
            }
        }
        return parts;
    }

    bool isOver() const
    {
        return m_control.isStopped()
            || (m_stopsAtFailure && !m_reports.empty() && m_reports.back().verdict >= Verdict::OutOfOrder);
    }

    void runPart(const ListedSuite& suite, const std::vector<std::string>& tests)
    {
        // A suite that could not be listed runs anyway, so that a report says why.
        if (isOver() || (tests.empty() && suite.listing)) {
            return;
        }
        const TestOptions options{.only = tests,
                                  .mayRegroup = true,
                                  .stopAtFailure = m_stopsAtFailure,
                                  .cycleLabel = m_cycleLabel,
                                  .aliases = suite.aliases,
                                  .isPart = true};
        RunReport& report
            = m_reports.emplace_back(suite.runnable->run({{}, m_request.historyPath, options}, m_observer));
        if (report.suite->cycle && m_request.changedFiles && !m_request.changedFiles->empty()) {
            if (const Result<> noted = noteChange(m_request.historyPath, *report.suite->cycle, *m_request.changedFiles);
                !noted) {
                report.warnings.push_back(noted.error().message);
            }
        }
    }

    void runAgentsOf(const RankedTest& test)
    {
        for (auto [agent, end] = m_pool.agents().equal_range(test.name); agent != end && !isOver(); ++agent) {
            RunOptions limits;
            limits.explore.seconds
                = std::max(test.seconds, test.isNew ? shortestFirstRunSeconds : shortestAgentSeconds);
            limits.explore.seed = QRandomGenerator::global()->generate();
            m_reports.push_back(
                makeRunnable(agent->second, m_control)->run({limits, m_request.historyPath}, m_observer));
        }
    }

    /// The verdict on what no single run shows.
    SelectionVerdict judge(Verdict ofRuns) const
    {
        if (!m_pool.problems().empty()) {
            return {Verdict::OutOfOrder, message("an agent could not run: %1", m_pool.problems().front().text())};
        }
        if (m_control.isStopped()) {
            return {Verdict::Stopped};
        }
        if (!m_testsInNoSuite.empty()) {
            return {Verdict::Inconclusive,
                    message("no suite has %n of the selected test(s): %1", m_testsInNoSuite.size(),
                            elide(toValidUtf8(join(m_testsInNoSuite, ", ")), 200))};
        }
        if (ofRuns != Verdict::Passed || std::ranges::any_of(m_reports, checkedSomething)) {
            return {};
        }
        return m_reports.empty() ? judgeEmptySelection(m_selection, m_request.changedFiles)
                                 : SelectionVerdict{Verdict::Inconclusive,
                                                    message("each of the selected tests was skipped, so nothing was "
                                                            "checked; raise the budget")};
    }

    const Selection& m_selection;
    const SelectionPool& m_pool;
    const SelectionRequest& m_request;
    RunObserver& m_observer;
    RunControl& m_control;
    bool m_stopsAtFailure;
    std::string m_cycleLabel;
    std::vector<std::string> m_testsInNoSuite;
    std::vector<RunReport> m_reports;
};

} // namespace

BatchReport runSelection(const Selection& selection, const SelectionPool& pool, const TestOptions& options,
                         RunObserver& observer)
{
    return RunningSelection(selection, pool, options, observer).run();
}

} // namespace covey
