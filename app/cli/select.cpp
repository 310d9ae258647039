#include "app/cli/print_run.h"
#include "app/cli/print_selection.h"
#include "app/cli/select_options.h"
#include "app/cli/subcommands.h"
#include "core/base/files.h"
#include "core/features/ranking/budget_text.h"
#include "core/features/suite/test_list.h"
#include "core/features/workspace/load_agent.h"

#include <QFileInfo>

namespace covey {
namespace {

struct SelectTests : SelectOptions {
    Result<ExitStatus> run()
    {
        Result<TimeBudget> parsed = parseBudget(budget);
        if (!parsed || within == 0U) {
            return fail(parsed ? Problem{message("--within must be 1 or more")} : parsed.error());
        }
        if (within) {
            parsed->within = std::min<std::uint64_t>(*within, 1'000'000'000);
        }
        if (backtest ? runs || format : orders || feedback) {
            return fail(backtest ? message("--backtest takes no --run and no --format")
                                 : message("--orders and --feedback go with --backtest"));
        }
        if (!runs && (reports.junit || reports.html)) {
            return fail(message("--junit and --html go with --run"));
        }
        return backtest ? runBacktest(*this, *parsed) : selectNow(*parsed);
    }

private:
    Result<std::optional<std::vector<std::string>>> readList() const
    {
        if (!testList) {
            return std::nullopt;
        }
        return readFile(*testList == "-" ? "/dev/stdin" : *testList, std::size_t{256} << 20)
            .and_then(readTestList)
            .map([](std::vector<std::string> tests) { return std::optional(std::move(tests)); })
            .map_error([&](const Problem& problem) { return Problem{.message = problem.message, .file = *testList}; });
    }

    /// Absent unless the options tell. Leaves out the history and the reports, which this command writes itself.
    Result<std::optional<std::vector<std::string>>> findChange() const
    {
        return change.files().map([&](std::vector<std::string> files) {
            const auto absolute
                = [](const std::string& file) { return QFileInfo(QString::fromStdString(file)).absoluteFilePath(); };
            std::erase_if(files, [&](const std::string& file) {
                return absolute(file).startsWith(absolute(path()))
                    || (reports.junit && absolute(file) == absolute(*reports.junit))
                    || (reports.html && absolute(file) == absolute(*reports.html));
            });
            return change.since || !change.changed.empty() ? std::optional(std::move(files)) : std::nullopt;
        });
    }

    SelectionRequest::AgentsFrom agentSource() const
    {
        using enum SelectionRequest::AgentsFrom;
        const bool namesTests = testList || !suites.empty();
        if (format == "agents") {
            return Files;
        }
        if ((format && format != "names") || (namesTests && !withAgents)) {
            return None;
        }
        return runs || withAgents ? Files : History;
    }

    Result<ExitStatus> selectNow(const TimeBudget& limit) const
    {
        const auto changed = findChange();
        const auto listed = changed ? readList() : fail(changed.error());
        if (!listed) {
            return fail(listed.error());
        }
        Interruptible interruptible;
        const Result<SelectionPool> pool = SelectionPool::gather({.workspace = workspaceOf("."),
                                                                  .historyPath = path(),
                                                                  .budget = limit,
                                                                  .changedFiles = *changed,
                                                                  .tests = *listed,
                                                                  .suiteFiles = suites,
                                                                  .wantsTests = format != "agents",
                                                                  .agents = agentSource(),
                                                                  .willRun = runs},
                                                                 interruptible.control);
        // With tests or agents at hand, a first build needs no history.
        const Result<Selection> selection
            = pool.and_then([this](const SelectionPool& found) {
                      return found.needsHistory() ? existingPath().map([](const auto&) {}) : Result<>();
                  })
                  .and_then([&] { return pool->select(); });
        if (!runs && interruptible.control.isStopped()) {
            return exitStatusOf(Verdict::Stopped);
        }
        if (!selection) {
            return fail(selection.error());
        }
        warnOfBudget(*selection, limit);
        return runs ? runSelected(*selection, *pool) : show(*selection, *pool);
    }

    Result<ExitStatus> show(const Selection& selection, const SelectionPool& pool) const
    {
        const bool isAnyKnown = !selection.selected.empty() || !selection.skipped.empty();
        if (!isAnyKnown) {
            printWarning(message("no tests are known; import their reports, or list them with --tests or --suite"));
        }
        if (json) {
            printSelectionJson(selection);
        } else if (isAnyKnown && !format) {
            printSelection(selection);
        } else if (isAnyKnown) {
            if (selection.selected.empty()) {
                const SelectionVerdict judged = pool.judgeEmpty(selection);
                printWarning(judged.why);
                // Given no arguments, a runner runs all of its tests, where it would pass on none.
                if (judged.verdict != Verdict::Passed) {
                    return exitStatusOf(judged.verdict);
                }
            }
            return printArguments(selection, pool, *format).map([] { return ExitStatus::Fine; });
        }
        return ExitStatus::Fine;
    }

    Result<ExitStatus> runSelected(const Selection& selection, const SelectionPool& pool) const
    {
        if (pool.lacksSuiteFor(selection)) {
            return fail(
                message("name the suite that runs these tests with --suite, or run agents alone with --format agents"));
        }
        if (!json) {
            printSelection(selection);
        }
        ProgressLine progress;
        const BatchReport outcome
            = runSelection(selection, pool, {.stopAtFailure = failFast, .cycleLabel = cycle.value_or("")}, progress);
        json ? printSelectionJson(selection, &outcome) : printOutcome(outcome);
        return reports.write(ReportedRuns{outcome.runs, outcome.verdict, outcome.why});
    }
};

} // namespace

Subcommand selectCommand()
{
    const auto select = std::make_shared<SelectTests>();
    std::vector<Option> options = select->change.after(
        {{"--budget", "Seconds, a time such as 10m, or a share such as 25%", &select->budget, "S|P%", true},
         {"--within", "Run every test at least once in so many cycles (5 / share)", &select->within, "N"}});
    options.insert(
        options.end(),
        {{"--tests", "The tests that there are now, as their runner lists them; - reads them", &select->testList,
          "FILE"},
         {"--suite", "A suite agent that lists them, and runs them", &select->suites, "AGENT"},
         {"--agents", "With either of those, choose among agents too", &select->withAgents},
         {.names = "--format",
          .help = "Print names, a runner's arguments, or agents' files",
          .variable = &select->format,
          .choices = {"names", "ctest", "pytest", "gtest", "agents"}},
         {"--run", "Run the selection and record it; by default among all of the workspace's suites and agents",
          &select->runs},
         {"--fail-fast", "Stop at its first failure", &select->failFast},
         select->reports.junitOption(),
         select->reports.htmlOption(),
         {"--cycle", "The build to record it under", &select->cycle, "NAME"},
         {.names = "--backtest",
          .help = "Show what selection would have caught in a file's cycles, or the history's",
          .variable = &select->backtest,
          .placeholder = "CSV",
          .implied = ownHistory},
         {"--orders", "Write the backtest's order for each cycle", &select->orders, "OUT"},
         {.names = "--feedback",
          .help = "Whose results the backtest learns from (all)",
          .variable = &select->feedback,
          .choices = {"all", "selected"}}});
    return historyChild("select", "Choose the tests that are most worth the time", select, std::move(options));
}

} // namespace covey
