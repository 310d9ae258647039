#include "app/cli/print_several.h"

#include "app/cli/print_run.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/features/run/report_json.h"

#include <map>

namespace covey {
namespace {

Value severalJson(const SeveralRuns& runs)
{
    std::vector<Value> documents;
    Message why = runs.why;
    for (const RunReport& report : runs.reports) {
        documents.push_back(reportJson(report));
        documents.back().editMap().set(Value::string("file"), Value::string(toValidUtf8(report.agent->source.file)));
        if (why.empty() && report.verdict == runs.verdict && !report.why.empty()) {
            why = message("%1: %2", report.agent->name, report.why);
        }
    }
    return Value::record({{"verdict", Value::string(verdictName(runs.verdict))},
                          {"why", why.empty() ? Value() : Value::string(toValidUtf8(why.text()))},
                          {"runs", Value::list(std::move(documents))},
                          {"problems", *problemsJson(runs.problems).asMap().find("problems")}});
}

} // namespace

void printOneOfSeveral(const RunReport& report, bool json)
{
    if (json) {
        std::ranges::for_each(report.warnings, printWarning);
        return;
    }
    printRun(report, false);
    printLine();
    flushStandardOutput();
}

void printSeveral(const SeveralRuns& runs, bool json)
{
    std::ranges::for_each(runs.problems, printProblem);
    if (!runs.why.empty() && !hasErrors(runs.problems)) {
        printProblem({.message = runs.why});
    }
    if (json) {
        return printJson(severalJson(runs));
    }
    std::map<Verdict, std::vector<std::string>> names;
    for (const RunReport& report : runs.reports) {
        names[report.verdict].push_back(report.agent->name);
    }
    std::vector<std::vector<std::string>> rows;
    rows.reserve(names.size());
    for (const auto& [verdict, agents] : names) {
        rows.push_back({grouped(agents.size()), verdictWords(verdict),
                        verdict == Verdict::Passed ? "" : printable(elide(join(agents, ", "), 400))});
    }
    printLine(styled(counted(runs.reports.size(), "agent") + " ran", Style::Bold) + ": " + verdictWords(runs.verdict));
    printTable(rows, "  ");
}

} // namespace covey
