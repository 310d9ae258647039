#include "app/cli/print_selection.h"

#include "app/cli/history_commands.h"
#include "app/cli/print_run.h"
#include "core/features/run/report_json.h"
#include "core/features/suite/runner_arguments.h"
#include "core/features/timing/judge_timing.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"

#include <fmt/format.h>

namespace covey {
namespace {

constexpr std::size_t selectedShown = 40;

/// A test a line. There may be very many, so they are not made into values first.
std::string casesJson(std::span<const RankedTest> cases)
{
    std::string json = "[";
    for (const RankedTest& test : cases) {
        json += fmt::format(R"({}{{"test": {}, "why": {}, "chance": {:.4g}, "seconds": {:.6g}, "agent": {}}})",
                            &test == cases.data() ? "\n    " : ",\n    ", toJson(Value::string(test.name)),
                            toJson(Value::string(test.why.text())), test.chance, test.seconds, test.isAgent);
    }
    return json + (cases.empty() ? "]" : "\n  ]");
}

std::string outcomeKeys(const BatchReport& outcome)
{
    return fmt::format(",\n  \"verdict\": \"{}\", \"why\": {},\n  \"runs\": {}", verdictName(outcome.verdict),
                       toJson(jsonTextOrNull(outcome.why.text())), toJson(jsonList(outcome.runs, reportJson)));
}

std::string selectionSummary(const Selection& selection)
{
    const std::string time
        = fmt::format(", about {} of {}", timeText(selection.seconds * 1e9), timeText(selection.totalSeconds * 1e9));
    return fmt::format("Selected {} of {}{}. Each runs at least once in {}.", grouped(selection.selected.size()),
                       counted(selection.countPresent(), "test"), selection.isTimed ? time : "",
                       counted(selection.within, "cycle"));
}

} // namespace

void printSelectionJson(const Selection& selection, const BatchReport* outcome)
{
    printProgress("");
    printLine(fmt::format(R"({{
  "seconds": {:.9g}, "budget_seconds": {:.9g}, "total_seconds": {:.9g}, "within_cycles": {},
  "selected": {},
  "skipped": {}{}
}})",
                          selection.seconds, selection.budgetSeconds, selection.totalSeconds, selection.within,
                          casesJson(selection.selected), casesJson(selection.skipped),
                          outcome != nullptr ? outcomeKeys(*outcome) : ""));
}

void printSelection(const Selection& selection)
{
    std::vector<std::vector<std::string>> rows{{"TEST", "CHANCE", "TIME", "WHY"}};
    for (const RankedTest& test :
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

void warnOfBudget(const Selection& selection, const TimeBudget& budget)
{
    if (selection.seconds > selection.budgetSeconds * (1 + 1e-6)) {
        printWarning(
            selection.hasExtras
                ? message("this is over the budget, since what is new or failing must run")
                : message("this is over the budget, so that every test runs within %n cycle(s)", selection.within));
    } else if (!selection.isTimed && !budget.isShare && !selection.selected.empty()) {
        printWarning(message("no times are known, so each test counts as a second"));
    }
}

Result<> printArguments(const Selection& selection, const SelectionPool& pool, const std::string& format)
{
    if (format == "agents") {
        for (const RankedTest& test : selection.selected) {
            for (auto [agent, end] = pool.agents().equal_range(test.name); agent != end; ++agent) {
                printLine(printable(agent->second->source.file));
            }
        }
        return {};
    }
    const std::vector<std::string> names = pool.runnerNames(selection.selected);
    if (format == "names") {
        std::ranges::for_each(names, [](const std::string& name) { printLine(printable(name)); });
        return {};
    }
    const std::map<std::string, decltype(&ctestArguments)> writers{
        {"ctest", ctestArguments}, {"gtest", gtestArguments}, {"pytest", pytestArguments}};
    return writers.at(format)(names).map([](const std::string& arguments) { printLine(arguments); });
}

void printOutcome(const BatchReport& outcome)
{
    for (const RunReport& report : outcome.runs) {
        printRun(report, false);
    }
    printLine(fmt::format("{} {}{}", styled("Selection", Style::Bold), verdictWords(outcome.verdict),
                          outcome.why.empty() ? "" : "  " + printable(outcome.why.text())));
}

} // namespace covey
