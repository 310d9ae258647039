#include "app/cli/change_options.h"
#include "app/cli/history_commands.h"
#include "core/features/import/import_reports.h"
#include "core/features/timing/judge_timing.h"
#include "core/model/value/json_values.h"

#include <fmt/format.h>

#include <cmath>

namespace covey {
namespace {

void setCounts(Value& document, std::initializer_list<std::pair<const char*, std::uint64_t>> counts)
{
    for (const auto& [key, count] : counts) {
        setJsonField(document, key, Value::unsignedInteger(count));
    }
}

void addTestKeys(Value& document, const Import& imported)
{
    std::optional<TestCounts> sum;
    for (const ImportedFile& file : imported.files) {
        if (file.tests) {
            (sum ? *sum : sum.emplace()).add(*file.tests);
        }
    }
    if (sum) {
        setCounts(document,
                  {{"tests", sum->tests},
                   {"passed", sum->passed},
                   {"failed", sum->failed},
                   {"errors", sum->errors},
                   {"skipped", sum->skipped},
                   {"untimed", sum->untimed},
                   {"distinct_names", imported.distinctTests},
                   {"cycles", imported.addedCycles}});
        const bool isTimed = sum->untimed == 0 || sum->untimed < sum->tests;
        setJsonField(document, "seconds", isTimed ? Value::real(std::round(sum->seconds * 1e9) / 1e9) : Value());
    }
}

void addCoverageKeys(Value& document, const Import& imported)
{
    std::array<std::uint64_t, 4> sum{};
    for (const ImportedFile& file : imported.files) {
        if (const auto& code = file.coverage) {
            setCounts(document,
                      {{"lines_found", sum[0] += code->linesFound},
                       {"lines_hit", sum[1] += code->linesHit},
                       {"branches_found", sum[2] += code->branchesFound},
                       {"branches_hit", sum[3] += code->branchesHit}});
        }
    }
}

void addBenchmarkKeys(Value& document, const Import& imported)
{
    Value medians = Value::map();
    std::vector<Value> errors;
    for (const ImportedFile& file : imported.files) {
        if (file.benchmarks) {
            for (const auto& [name, seconds] : file.benchmarks->medianSeconds) {
                setJsonField(medians, name, Value::real(seconds));
            }
            std::ranges::transform(file.benchmarks->inError, std::back_inserter(errors), Value::string);
        }
    }
    if (std::ranges::any_of(imported.files, [](const ImportedFile& file) { return file.benchmarks.has_value(); })) {
        setJsonField(document, "median_seconds", medians);
        setJsonField(document, "in_error", Value::list(errors));
    }
}

Value importJson(const Import& imported)
{
    const std::string& kind = imported.files.front().kind;
    const bool isMixed = std::ranges::count(imported.files, kind, &ImportedFile::kind) < std::ssize(imported.files);
    Value document = Value::record({{"kind", Value::string(isMixed ? "mixed" : kind)}});
    addTestKeys(document, imported);
    addCoverageKeys(document, imported);
    addBenchmarkKeys(document, imported);
    setCounts(document, {{"added", imported.added}});
    return document;
}

std::string importedText(const ImportedFile& file)
{
    if (const auto& tests = file.tests) {
        std::string time
            = tests->untimed == 0 || tests->untimed < tests->tests ? " in " + timeText(tests->seconds * 1e9) : "";
        time += tests->untimed > 0 ? fmt::format(", {} of unknown time", grouped(tests->untimed)) : "";
        return fmt::format("{}{}: {} passed, {} failed, {}, {} skipped", counted(tests->tests, "result"), time,
                           grouped(tests->passed), grouped(tests->failed), counted(tests->errors, "error"),
                           grouped(tests->skipped));
    }
    if (const auto& code = file.coverage) {
        return fmt::format("{} of {} lines, {} of {} branches", grouped(code->linesHit), grouped(code->linesFound),
                           grouped(code->branchesHit), grouped(code->branchesFound));
    }
    return fmt::format("{} from {}", counted(file.benchmarks->medianSeconds.size(), "benchmark"), file.kind);
}

void printImport(const Import& imported)
{
    for (const ImportedFile& file : imported.files) {
        printLine(fmt::format("{}: {}{}", printable(file.path), importedText(file),
                              file.wasImported ? ", imported before" : ""));
        for (const std::string& name : file.benchmarks.value_or(BenchmarkReport()).inError) {
            printLine(fmt::format("  {} ended in an error, and was left out", tableCell(name)));
        }
    }
    if (imported.addedCycles > 0) {
        printLine(fmt::format("Added {} of {}.", counted(imported.addedCycles, "cycle"),
                              counted(imported.distinctTests, "test")));
    }
}

struct ImportReports : HistoryCommand {
    std::vector<std::string> files;
    ImportOptions options;
    ChangeOptions change;

    Result<ExitStatus> run()
    {
        options.progress = [](std::uint64_t done, std::uint64_t total) {
            printProgress(fmt::format("Importing: {}%", 100 * done / total));
            return true;
        };
        const Result<Import> imported = change.files().and_then([this](std::vector<std::string> changed) {
            options.changedFiles = std::move(changed);
            return importReports(path(), files, options);
        });
        printProgress("");
        return imported.map([this](const Import& done) {
            json ? printJson(importJson(done)) : printImport(done);
            return ExitStatus::Fine;
        });
    }
};

} // namespace

std::vector<Subcommand> historyImportCommands()
{
    const auto reports = std::make_shared<ImportReports>();
    return {historyChild(
        "import", "Add JUnit XML, CSV, LCOV, Cobertura, JaCoCo or benchmark JSON: all of the files, or none", reports,
        reports->change.after(
            {{"FILE", "The reports, folders of JUnit reports, or - for standard input", &reports->files, "", true},
             {"--commit", "What was measured (as the report or git says)", &reports->options.commit, "HASH"},
             {"--cycle", "The build that the JUnit reports are of; its shards join", &reports->options.cycle,
              "NAME"}}))};
}

} // namespace covey
