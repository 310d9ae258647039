#include "core/features/select/run_selection.h"

#include "core/base/text.h"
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

struct TestsBySuite {
    /// In the selection's order, by their own names.
    std::vector<std::vector<std::string>> parts;
    std::vector<std::string> inNoSuite;
};

TestsBySuite splitBySuite(const Selection& selection, std::span<const ListedSuite> suites)
{
    std::unordered_multimap<std::string_view, std::pair<std::size_t, const std::string*>> owners;
    for (std::size_t index = 0; index < suites.size(); ++index) {
        for (const std::string& test : suites[index].tests()) {
            owners.emplace(suites[index].nameOf(test), std::pair(index, &test));
        }
    }
    TestsBySuite split{std::vector<std::vector<std::string>>(suites.size())};
    for (const RankedTest& test : selection.selected) {
        if (!test.isAgent && !owners.contains(test.name)) {
            split.inNoSuite.push_back(test.name);
        }
        for (auto [owner, end] = owners.equal_range(test.name); owner != end && !test.isAgent; ++owner) {
            split.parts[owner->second.first].push_back(*owner->second.second);
        }
    }
    return split;
}

RunReport runPart(const ListedSuite& suite, const SelectionRequest& request, TestOptions options, RunObserver& observer)
{
    options.aliases = suite.aliases;
    options.mayRegroup = options.isPart = true;
    RunReport report = suite.runnable->run({{}, request.historyPath, std::move(options)}, observer);
    if (report.suite->cycle && request.changedFiles && !request.changedFiles->empty()) {
        if (const Result<> noted = noteChange(request.historyPath, *report.suite->cycle, *request.changedFiles);
            !noted) {
            report.warnings.push_back(noted.error().message);
        }
    }
    return report;
}

/// The verdict on what no single run shows.
SelectionVerdict judgeWhole(const Selection& selection, const SelectionPool& pool,
                            std::span<const std::string> inNoSuite, std::span<const RunReport> runs)
{
    if (!pool.problems().empty()) {
        return {Verdict::OutOfOrder, message("an agent could not run: %1", pool.problems().front().text())};
    }
    if (pool.control().isStopped()) {
        return {Verdict::Stopped};
    }
    if (!inNoSuite.empty()) {
        return {Verdict::Inconclusive,
                message("no suite has %n of the selected test(s): %1", inNoSuite.size(),
                        elide(toValidUtf8(join(inNoSuite, ", ")), 200))};
    }
    if (runs.empty()) {
        return pool.judgeEmpty(selection);
    }
    if (worstVerdict(runs) != Verdict::Passed || std::ranges::any_of(runs, checkedSomething)) {
        return {};
    }
    return {Verdict::Inconclusive,
            message("each of the selected tests was skipped, so nothing was checked; raise the budget")};
}

} // namespace

BatchReport runSelection(const Selection& selection, const SelectionPool& pool, TestOptions options,
                         RunObserver& observer)
{
    if (options.cycleLabel.empty() && pool.suites().size() > 1) {
        // Under one label the suites' results are one cycle.
        options.cycleLabel = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
    }
    BatchReport batch;
    const auto isOver = [&] {
        return pool.control().isStopped()
            || (options.stopAtFailure && !batch.runs.empty() && batch.runs.back().verdict >= Verdict::OutOfOrder);
    };
    const TestsBySuite split = splitBySuite(selection, pool.suites());
    for (std::size_t index = 0; const ListedSuite& suite : pool.suites()) {
        options.only = split.parts[index++];
        // A suite that could not be listed runs anyway, so that a report says why.
        if (!isOver() && (!options.only->empty() || !suite.listing)) {
            batch.runs.push_back(runPart(suite, pool.request(), options, observer));
        }
    }
    for (const RankedTest& test : selection.selected) {
        for (auto [agent, end] = pool.agents().equal_range(test.name); agent != end && test.isAgent && !isOver();
             ++agent) {
            RunRequest request{.historyPath = pool.request().historyPath};
            request.options.explore.seconds
                = std::max(test.seconds, test.isNew ? shortestFirstRunSeconds : shortestAgentSeconds);
            request.options.explore.seed = QRandomGenerator::global()->generate();
            batch.runs.push_back(makeRunnable(agent->second, pool.control())->run(request, observer));
        }
    }
    const SelectionVerdict whole = judgeWhole(selection, pool, split.inNoSuite, batch.runs);
    batch.verdict = worstOf(whole.verdict, worstVerdict(batch.runs));
    if (whole.verdict == batch.verdict || whole.verdict == Verdict::OutOfOrder) {
        batch.why = whole.why;
    }
    batch.why = explanationOf(batch);
    return batch;
}

} // namespace covey
