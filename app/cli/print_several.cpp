#include "app/cli/print_several.h"

#include "app/cli/print_run.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/features/run/report_json.h"
#include "core/model/value/json_values.h"

#include <map>

namespace covey {

void printOneOfSeveral(const RunReport& report, bool json)
{
    if (json) {
        printProgress("");
        std::ranges::for_each(report.warnings, printWarning);
        return;
    }
    printRun(report, false);
    printLine();
    flushStandardOutput();
}

void printSeveral(const BatchReport& batch, bool json)
{
    std::ranges::for_each(batch.problems, printProblem);
    if (!batch.why.empty() && !hasErrors(batch.problems)) {
        printProblem({.message = batch.why});
    }
    if (json) {
        Value document = batchJson(batch);
        setJsonField(document, "problems", *problemsJson(batch.problems).asMap().find("problems"));
        return printJson(document);
    }
    std::map<Verdict, std::vector<std::string>> names;
    for (const RunReport& report : batch.runs) {
        names[report.verdict].push_back(report.agent->name);
    }
    std::vector<std::vector<std::string>> rows;
    rows.reserve(names.size());
    for (const auto& [verdict, agents] : names) {
        rows.push_back({grouped(agents.size()), verdictWords(verdict),
                        verdict == Verdict::Passed ? "" : printable(elide(join(agents, ", "), 400))});
    }
    printLine(styled(counted(batch.runs.size(), "agent") + " ran", Style::Bold) + ": " + verdictWords(batch.verdict));
    printTable(rows, "  ");
}

} // namespace covey
