#include "app/cli/print_run.h"
#include "app/cli/select_options.h"
#include "app/cli/subcommands.h"
#include "core/base/files.h"
#include "core/formats/test_reports/runner_arguments.h"
#include "core/selection/budget_text.h"
#include "core/timing/judge_timing.h"
#include "core/value/value_text.h"
#include "core/workspace/report_json.h"
#include "core/workspace/run_selection.h"

#include <fmt/format.h>

#include <set>

namespace covey {
namespace {

constexpr std::size_t selectedShown = 40;

/// A test a line. There may be very many, so they are not made into values first.
std::string casesJson(std::span<const TestCase> cases)
{
    std::string json = "[";
    for (const TestCase& test : cases) {
        json += fmt::format(R"({}{{"test": {}, "why": {}, "chance": {:.4g}, "seconds": {:.6g}, "agent": {}}})",
                            &test == cases.data() ? "\n    " : ",\n    ", toJson(Value::string(test.name)),
                            toJson(Value::string(test.why.text())), test.chance, test.seconds, test.isAgent);
    }
    return json + (cases.empty() ? "]" : "\n  ]");
}

void printSelectionJson(const Selection& selection, const std::optional<Value>& runs = {})
{
    printLine(fmt::format(R"({{
  "seconds": {:.9g}, "budget_seconds": {:.9g}, "total_seconds": {:.9g}, "within_cycles": {},
  "selected": {},
  "skipped": {}{}
}})",
                          selection.seconds, selection.budgetSeconds, selection.totalSeconds, selection.within,
                          casesJson(selection.selected), casesJson(selection.skipped),
                          runs ? ",\n  \"runs\": " + toJson(*runs) : ""));
}

std::string selectionSummary(const Selection& selection)
{
    const auto present = selection.selected.size() + std::ranges::count(selection.skipped, false, &TestCase::isRemoved);
    const std::string time
        = fmt::format(", about {} of {}", timeText(selection.seconds * 1e9), timeText(selection.totalSeconds * 1e9));
    return fmt::format("Selected {} of {}{}. Each runs at least once in {}.", grouped(selection.selected.size()),
                       counted(present, "test"), selection.isTimed ? time : "", counted(selection.within, "cycle"));
}

void printSelection(const Selection& selection)
{
    std::vector<std::vector<std::string>> rows{{"TEST", "CHANCE", "TIME", "WHY"}};
    for (const TestCase& test :
         std::span(selection.selected).first(std::min(selection.selected.size(), selectedShown))) {
        rows.push_back({tableCell(test.name) + (test.isAgent ? styled(" (agent)", Style::Faint) : ""),
                        test.chance < 0.001 ? "<0.1%" : fmt::format("{:.1f}%", 100 * test.chance),
                        test.isNew ? "?" : timeText(test.seconds * 1e9), tableCell(test.why.text(), 100)});
    }
    printTable(rows);
    if (selection.selected.size() > selectedShown) {
        printLine(styled(fmt::format("and {} more; --json has all", grouped(selection.selected.size() - selectedShown)),
                         Style::Faint));
    }
    printLine(styled(selectionSummary(selection), Style::Bold));
}

void printArguments(const Selection& selection, const std::string& format)
{
    std::vector<std::string> names;
    names.reserve(selection.selected.size());
    for (const TestCase& test : selection.selected) {
        names.push_back(format == "agents" ? test.file : test.name);
    }
    if (format == "names" || format == "agents") {
        for (const std::string& name : names) {
            printLine(printable(name));
        }
        return;
    }
    printLine(format == "ctest"       ? ctestArguments(names)
                  : format == "gtest" ? gtestArguments(names)
                                      : pytestArguments(names));
}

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
        return backtest ? runBacktest(*this, *parsed) : selectNow(*parsed);
    }

private:
    Result<> listTests(SelectionScope& scope, RunControl& control)
    {
        std::vector<std::string> names;
        if (testList) {
            const Result<std::string> text
                = readFile(*testList == "-" ? "/dev/stdin" : *testList, std::size_t{256} << 20);
            names = text ? readTestList(*text) : names;
            if (names.empty()) {
                return fail(text ? Problem{.message = message("this list names no test"), .file = *testList}
                                 : text.error());
            }
        }
        for (const std::string& file : suites) {
            Result<ListedSuite> suite = openSuite(file, control);
            if (!suite) {
                return fail(suite.error());
            }
            if (!testList) {
                names.insert(names.end(), suite->tests.begin(), suite->tests.end());
            }
            m_suites.push_back(std::move(*suite));
        }
        if (testList || !suites.empty()) {
            std::set<std::string> seen;
            std::erase_if(names, [&](const std::string& name) { return !seen.insert(name).second; });
            scope.tests = std::move(names);
        }
        return {};
    }

    Result<SelectionScope> findScope(RunControl& control)
    {
        Result<std::vector<std::string>> changed = change.files();
        SelectionScope scope;
        if (const Result<> listed = changed ? listTests(scope, control) : fail(changed.error()); !listed) {
            return fail(listed.error());
        }
        scope.changedFiles = std::move(*changed);
        if (format == "agents") {
            scope.tests.emplace();
        } else if ((format && format != "names") || (scope.tests && !withAgents)) {
            scope.agents.emplace();
        }
        return scope;
    }

    Result<ExitStatus> selectNow(const TimeBudget& limit)
    {
        RunControl listing;
        const Result<SelectionScope> scope = findScope(listing);
        // With a list of tests, a first build needs no history.
        const Result<> exists = !scope    ? fail(scope.error())
            : testList || !suites.empty() ? Result<>()
                                          : open().map([](const History&) {});
        const Result<Selector> selector = exists ? Selector::load(path(), *scope) : fail(exists.error());
        if (!selector) {
            return fail(selector.error());
        }
        const Selection selection = selector->select(limit);
        if (selector->cases().empty()) {
            printWarning(message("no tests are known; import their reports, or list them with --tests or --suite"));
        } else if (!selection.isTimed && !limit.isShare) {
            printWarning(message("no times are known, so each test counts as a second"));
        } else if (selection.seconds > selection.budgetSeconds * (1 + 1e-6)) {
            printWarning(
                message("this is over the budget, so that every test runs within %n cycle(s)", selection.within));
        }
        if (runs) {
            return runSelected(selection, scope->changedFiles);
        }
        if (json) {
            printSelectionJson(selection);
        } else if (!selector->cases().empty()) {
            format ? printArguments(selection, *format) : printSelection(selection);
        }
        return ExitStatus::Fine;
    }

    Result<ExitStatus> runSelected(const Selection& selection, const std::vector<std::string>& changedFiles)
    {
        if (m_suites.empty() && std::ranges::count(selection.selected, false, &TestCase::isAgent) > 0) {
            return fail(
                message("name the suite that runs these tests with --suite, or run agents alone with --format agents"));
        }
        if (!json) {
            printSelection(selection);
        }
        Interruptible interruptible;
        ProgressLine progress;
        const auto reports
            = runSelection({selection.selected, m_suites, changedFiles, path(), cycle.value_or(""), failFast}, progress,
                           interruptible.control);
        return reports.map([&](const std::vector<RunReport>& all) {
            ExitStatus status = ExitStatus::Fine;
            Value documents = Value::list();
            for (const RunReport& report : all) {
                status = status == ExitStatus::Finding ? status : std::max(status, exitStatusOf(report.verdict));
                json ? documents.editList().append(reportJson(report)) : printRun(report, false);
            }
            if (json) {
                printSelectionJson(selection, documents);
            }
            return status;
        });
    }

    std::vector<ListedSuite> m_suites;
};

} // namespace

Subcommand selectCommand()
{
    const auto select = std::make_shared<SelectTests>();
    std::vector<Option> options = select->change.after(
        {{"--budget", "Seconds, a time such as 10m, or a share such as 25%", &select->budget, "S|P%", true},
         {"--within", "Run every test at least once in so many cycles (5 / share)", &select->within, "N"}});
    options.insert(options.end(),
                   {{"--tests", "The tests that there are now, as their runner lists them; - reads them",
                     &select->testList, "FILE"},
                    {"--suite", "A suite agent that lists them, and runs them", &select->suites, "AGENT"},
                    {"--agents", "With either of those, choose among agents too", &select->withAgents},
                    {.names = "--format",
                     .help = "Print names, a runner's arguments, or agents' files",
                     .variable = &select->format,
                     .choices = {"names", "ctest", "pytest", "gtest", "agents"}},
                    {"--run", "Run the selection, and record it", &select->runs},
                    {"--fail-fast", "Stop at its first failure", &select->failFast},
                    {"--cycle", "The build to record it under", &select->cycle, "NAME"},
                    {.names = "--backtest",
                     .help = "Show what selection would have caught in a file's cycles, or the history's",
                     .variable = &select->backtest,
                     .placeholder = "CSV",
                     .implied = ownHistory},
                    {"--orders", "Write the backtest's order for each cycle", &select->orders, "FILE"},
                    {.names = "--feedback",
                     .help = "Whose results the backtest learns from (all)",
                     .variable = &select->feedback,
                     .choices = {"all", "selected"}}});
    return historyChild("select", "Choose the tests that are most worth the time", select, std::move(options),
                        [select] { return select->run(); });
}

} // namespace covey
