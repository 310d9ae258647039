#include "app/cli/history_commands.h"
#include "core/trends/trends.h"

#include <fmt/format.h>

namespace covey {
namespace {

struct ImportReports : HistoryCommand {
    std::vector<std::string> files;
    std::optional<std::string> commit;

    Result<ExitStatus> run() const
    {
        return importBenchmarks(path(), files, commit).map([this](const std::vector<ImportedBenchmarks>& imported) {
            json ? printAsJson(imported) : print(imported);
            return ExitStatus::Fine;
        });
    }

    static void printAsJson(const std::vector<ImportedBenchmarks>& imported)
    {
        Value medians = Value::map();
        std::vector<Value> errors;
        std::size_t added = 0;
        std::string kind = imported.front().report.kind;
        for (const ImportedBenchmarks& one : imported) {
            for (const auto& [name, seconds] : one.report.medianSeconds) {
                medians.editMap().set(Value::string(name), Value::real(seconds));
            }
            std::ranges::transform(one.report.inError, std::back_inserter(errors), Value::string);
            added += one.added;
            kind = kind == one.report.kind ? kind : "mixed";
        }
        printJson(Value::record({{"kind", Value::string(kind)},
                                 {"median_seconds", medians},
                                 {"in_error", Value::list(errors)},
                                 {"added", Value::unsignedInteger(added)}}));
    }

    void print(const std::vector<ImportedBenchmarks>& imported) const
    {
        for (std::size_t index = 0; const auto& [report, added] : imported) {
            printLine(fmt::format("{}: {} from {}{}", printable(files[index++]),
                                  counted(report.medianSeconds.size(), "benchmark"), report.kind,
                                  added < report.medianSeconds.size() ? ", imported before" : ""));
            for (const std::string& name : report.inError) {
                printLine(fmt::format("  {} ended in an error, and was left out", tableCell(name)));
            }
        }
    }
};

} // namespace

std::vector<Subcommand> historyImportCommands()
{
    const auto reports = std::make_shared<ImportReports>();
    return {historyChild("import", "Add the JSON of Google Benchmark, pytest-benchmark or hyperfine", reports,
                         {{"FILE", "The reports", &reports->files, "", true},
                          {"--commit", "What was measured (as the report or git says)", &reports->commit, "HASH"}},
                         [reports] { return reports->run(); })};
}

} // namespace covey
