#include "app/cli/print_run.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/results/suite_run.h"

#include <fmt/format.h>

namespace covey {

void printSuite(const RunReport& report)
{
    const SuiteRun& run = *report.suite;
    for (const SuiteResult& each : run.results) {
        if (isFailure(each.result.verdict)) {
            const bool hasEnded = each.kind == FailureKind::Assertion || each.kind == FailureKind::Exception;
            const std::string_view ending = each.kind == FailureKind::Assertion ? "failed" : "error";
            printLine(fmt::format("{} {}  {}", styled(hasEnded ? ending : failureKindName(each.kind), Style::Bad),
                                  styled(printable(each.result.test), Style::Bold),
                                  styled(fmt::format("{:.2f} s", each.result.seconds), Style::Faint)));
            printLine("  " + printable(elide(replaceAll(each.result.message, "\n", " "), 200)));
            printIndented("Output", each.output, true);
            printLine();
        }
    }
    std::vector<std::string> parts;
    for (const auto& [count, words] : {std::pair(run.count(TestVerdict::Passed), "passed"),
                                       {run.count(TestVerdict::Failed), "failed"},
                                       {run.count(TestVerdict::Error), "in error"},
                                       {run.count(TestVerdict::Skipped), "skipped"},
                                       {run.notRun(), "not run"}}) {
        if (count > 0) {
            parts.push_back(grouped(count) + " " + words);
        }
    }
    printLine(fmt::format("{} {}  {}{}, {:.2f} s{}", styled(printable(report.agent->name), Style::Bold),
                          verdictWords(report.verdict), counted(run.planned->size(), "test"),
                          parts.empty() ? "" : ": " + join(parts, ", "), report.seconds,
                          run.cycle ? fmt::format(", cycle {}", *run.cycle) : ""));
}

} // namespace covey
