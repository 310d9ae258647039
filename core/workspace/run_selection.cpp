#include "core/workspace/run_selection.h"

#include "core/selection/test_history.h"
#include "core/workspace/load_agent.h"
#include "core/workspace/run_agent.h"

#include <QDateTime>
#include <QRandomGenerator>

#include <set>

namespace covey {
namespace {

constexpr double shortestAgentSeconds = 0.1;

Result<std::shared_ptr<const Agent>> soundAgent(const std::string& path)
{
    const AgentCheck check = loadAgent(path);
    if (!check.agent) {
        return fail(*std::ranges::find(check.problems, Severity::Error, &Problem::severity));
    }
    return check.agent;
}

/// Takes those that the suite has out of `left`.
std::vector<std::string> takeTestsOf(const ListedSuite& suite, std::vector<std::string>& left)
{
    const std::set<std::string_view> own(suite.tests.begin(), suite.tests.end());
    const auto isOwn = [&](const std::string& test) { return own.contains(test); };
    std::vector<std::string> taken;
    std::ranges::copy_if(left, std::back_inserter(taken), isOwn);
    std::erase_if(left, isOwn);
    return taken;
}

RunReport runPartOf(const SelectionRun& run, const ListedSuite& suite, const SuiteOptions& options,
                    RunObserver& observer, RunControl& control)
{
    RunReport report = runSuite(suite.agent, options, observer, control);
    if (report.suite && report.suite->cycle && !run.changedFiles.empty()) {
        if (const Result<> noted = noteChange(run.historyPath, *report.suite->cycle, run.changedFiles); !noted) {
            report.warnings.push_back(noted.error().message);
        }
    }
    return report;
}

} // namespace

Result<ListedSuite> openSuite(const std::string& path, RunControl& control)
{
    return soundAgent(path).and_then([&](const std::shared_ptr<const Agent>& agent) -> Result<ListedSuite> {
        if (!isSuite(*agent)) {
            return fail({.message = message("this agent's driver is not 'suite'"), .file = path});
        }
        return listSuite(*agent, control).map([&](std::vector<std::string> tests) {
            return ListedSuite{agent, std::move(tests)};
        });
    });
}

Result<std::vector<RunReport>> runSelection(const SelectionRun& run, RunObserver& observer, RunControl& control)
{
    std::vector<std::string> tests;
    std::vector<std::pair<std::shared_ptr<const Agent>, double>> agents;
    for (const TestCase& test : run.selected) {
        if (!test.isAgent) {
            tests.push_back(test.name);
        } else if (const auto agent = soundAgent(test.file)) {
            agents.emplace_back(*agent, std::max(test.seconds, shortestAgentSeconds));
        } else {
            return fail(agent.error());
        }
    }
    SuiteOptions options{
        .stopAtFailure = run.stopAtFailure, .historyPath = run.historyPath, .cycleLabel = run.cycleLabel};
    if (options.cycleLabel.empty() && run.suites.size() > 1) {
        // One label makes one cycle of them.
        options.cycleLabel = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
    }
    std::vector<RunReport> reports;
    const auto isOver = [&] {
        return control.isStopped()
            || (run.stopAtFailure && !reports.empty() && reports.back().verdict != Verdict::Passed);
    };
    for (const ListedSuite& suite : run.suites) {
        options.tests = takeTestsOf(suite, tests);
        if (!isOver() && !options.tests->empty()) {
            reports.push_back(runPartOf(run, suite, options, observer, control));
        }
    }
    for (const auto& [agent, seconds] : agents) {
        RunOptions limits;
        limits.explore.seconds = seconds;
        limits.explore.seed = QRandomGenerator::global()->generate();
        if (!isOver()) {
            reports.push_back(runAgent(agent, limits, run.historyPath, observer, control));
        }
    }
    return reports;
}

} // namespace covey
