#include "app/cli/history_commands.h"
#include "core/features/export/export_results.h"
#include "core/features/export/export_runs.h"
#include "core/features/workspace/save_file.h"

#include <QDateTime>
#include <fmt/format.h>

#include <filesystem>

namespace covey {
namespace {

bool showRunsDone(std::uint64_t done, std::uint64_t total)
{
    if (done % 100 == 0 || total < 1000) {
        printProgress(fmt::format("{} of {}", grouped(done), counted(total, "run")));
    }
    return true;
}

struct MergeHistories : HistoryCommand {
    std::vector<std::string> sources;

    Result<ExitStatus> run() const
    {
        const Result<MergeCounts> merged = mergeHistories(path(), sources, showRunsDone);
        printProgress("");
        return merged.map([this](const MergeCounts& counts) {
            print(counts);
            return counts.problems.empty() ? ExitStatus::Fine : ExitStatus::BadInput;
        });
    }

    void print(const MergeCounts& counts) const
    {
        std::ranges::for_each(counts.problems, printProblem);
        if (json) {
            printJson(Value::record({{"added", Value::unsignedInteger(counts.added)},
                                     {"already_there", Value::unsignedInteger(counts.alreadyThere)},
                                     {"running", Value::unsignedInteger(counts.running)},
                                     {"problems", *problemsJson(counts.problems).asMap().find("problems")}}));
            return;
        }
        printLine(
            fmt::format("Added {}; {} already there.", counted(counts.added, "run"), grouped(counts.alreadyThere)));
        if (counts.running > 0) {
            printLine(fmt::format("Left {} still being recorded; merge again later.", counted(counts.running, "run")));
        }
    }
};

struct ExportHistory : HistoryCommand {
    std::vector<std::string> names;
    FilterOptions picked;
    std::optional<std::string> output;
    std::optional<std::string> format;
    std::optional<std::uint64_t> failure;
    std::optional<std::uint64_t> step;

    Result<ExitStatus> run() const
    {
        if (format ? format == "trace" : output && (output->ends_with(".trace.json") || output->ends_with(".trace"))) {
            return exportTrace();
        }
        if (format == "results") {
            return open().and_then([this](const History&) { return exportCycles(); });
        }
        Result<RunFilter> filter = picked.filter();
        Result<History> opened = filter ? open() : fail(filter.error());
        const auto runs = opened ? findRuns(*opened, names) : fail(opened.error());
        if (!runs) {
            return fail(runs.error());
        }
        filter->ids = *runs;
        const RunsFormat as = runsFormatOf(format ? "." + *format : output.value_or(".json"));
        if (output) {
            return exportRuns(*opened, *filter, as, *output, showRunsDone).map([&](std::uint64_t count) {
                printProgress("");
                return announce(counted(count, "run"), count);
            });
        }
        if (as == RunsFormat::Database || (json && as == RunsFormat::Csv)) {
            return fail(message("name the file to write with -o"));
        }
        return opened->runs(*filter, SIZE_MAX).map([&](const std::vector<RunSummary>& found) {
            printText(as == RunsFormat::Csv ? summariesCsv(found) : summariesJson(found) + "\n");
            return ExitStatus::Fine;
        });
    }

    Result<ExitStatus> exportCycles() const
    {
        if (!output) {
            return json ? fail(message("name the file to write with -o"))
                        : exportResults(path(), [](std::string_view rows) { printText(rows); }).map([](std::uint64_t) {
                              return ExitStatus::Fine;
                          });
        }
        if (std::error_code ignored; std::filesystem::equivalent(*output, path(), ignored)) {
            return fail({.message = message("this is the history itself; name another file"), .file = *output});
        }
        std::uint64_t cycles = 0;
        const auto produce = [&](const WritePiece& write) {
            return exportResults(path(), write).map([&](std::uint64_t count) { cycles = count; });
        };
        return savePieces(*output, produce).map([&] { return announce(counted(cycles, "cycle"), cycles); });
    }

    Result<ExitStatus> exportTrace() const
    {
        const Result<Session> session
            = names.size() == 1 ? openSession(names[0]) : fail(message("a trace is of one run; name it"));
        const bool isShrunkWanted = session && !step && session->recordings.size() > 1;
        const Result<RecordingIndex> recordingIndex
            = session ? recordingIndexOf(*session, failure.value_or(isShrunkWanted ? 1 : 0)) : fail(session.error());
        const Result<Position> position
            = recordingIndex ? stepPosition(*session, *recordingIndex, step) : fail(recordingIndex.error());
        const Result<TraceFile> file = position
            ? episodeAsTraceFile(*session, *recordingIndex, *position, output.value_or("-"))
            : fail(position.error());
        if (file && !output) {
            printText(writeTraceFile(*file));
            return ExitStatus::Fine;
        }
        return file.and_then([&](const TraceFile& trace) { return saveFile(*output, writeTraceFile(trace)); }).map([&] {
            return announce("a trace of " + counted(file->trace.steps.size(), "step"), 1);
        });
    }

    ExitStatus announce(const std::string& what, std::uint64_t runs) const
    {
        json ? printJson(Value::record({{"exported", Value::unsignedInteger(runs)}}))
             : printLine(fmt::format("Wrote {} to {}.", what, printable(*output)));
        return ExitStatus::Fine;
    }
};

struct PruneHistory : HistoryCommand {
    std::optional<double> days;
    std::optional<std::uint64_t> keep;
    std::optional<std::string> agent;
    bool dryRun = false;

    Result<ExitStatus> run() const
    {
        constexpr double usualDays = 30;
        constexpr std::uint64_t usualKeep = 100;
        constexpr double longestDays = 1e6;
        const bool usual = !days && !keep;
        const double age = std::min(days.value_or(usual ? usualDays : 0), longestDays) * 86'400'000;
        const PruneRule rule{days || usual ? QDateTime::currentMSecsSinceEpoch() - static_cast<std::int64_t>(age)
                                           : INT64_MAX,
                             keep.value_or(usual ? usualKeep : 0), agent};
        Result<History> opened = open(dryRun ? HistoryAccess::Read : HistoryAccess::Write);
        const auto runs = opened ? opened->prunable(rule) : fail(opened.error());
        const Result<std::uint64_t> pruned = runs.and_then([&](const std::vector<std::int64_t>& ids) {
            return dryRun ? Result<std::uint64_t>(ids.size()) : opened->remove(ids, showRunsDone);
        });
        printProgress("");
        std::error_code ignored;
        const bool writes = !dryRun && std::filesystem::exists(path(), ignored);
        const Result<> rest
            = pruned.and_then([&](std::uint64_t) { return writes ? opened->pruneParts(rule) : Result<>(); });
        return rest.and_then([&] { return opened->countRuns({}); }).map([&](std::uint64_t left) {
            left -= dryRun ? *pruned : 0;
            json ? printJson(Value::record({{"pruned", Value::unsignedInteger(*pruned)},
                                            {"kept", Value::unsignedInteger(left)},
                                            {"dry_run", Value::boolean(dryRun)}}))
                 : printLine(fmt::format("{} {}, leaving {}.", dryRun ? "Would prune" : "Pruned",
                                         counted(*pruned, "run"), grouped(left)));
            return ExitStatus::Fine;
        });
    }
};

Result<ExitStatus> checkHistory(const HistoryCommand& options)
{
    const auto checked = options.open().and_then([](History opened) { return opened.check(showRunsDone); });
    printProgress("");
    return checked.map([&](const HistoryCheck& check) {
        std::ranges::for_each(check.problems, printProblem);
        if (options.json) {
            printJson(Value::record({{"ok", Value::boolean(check.problems.empty())},
                                     {"runs", Value::unsignedInteger(check.runs)},
                                     {"interrupted", Value::unsignedInteger(check.interrupted)},
                                     {"problems", *problemsJson(check.problems).asMap().find("problems")}}));
        } else {
            printLine(fmt::format("{}: {}, {} interrupted.",
                                  check.problems.empty() ? styled("Sound", Style::Good) : styled("Damaged", Style::Bad),
                                  counted(check.runs, "run"), grouped(check.interrupted)));
        }
        return check.problems.empty() ? ExitStatus::Fine : ExitStatus::Finding;
    });
}

} // namespace

std::vector<Subcommand> historyUpkeepCommands()
{
    const auto merge = std::make_shared<MergeHistories>();
    const auto out = std::make_shared<ExportHistory>();
    const auto prune = std::make_shared<PruneHistory>();
    const auto check = std::make_shared<HistoryCommand>();
    return {historyChild("merge", "Add the runs of other histories that are not here yet", merge,
                         {{"DB", "The histories to read; they are not changed", &merge->sources, "", true}},
                         [merge] { return merge->run(); }),
            historyChild(
                "export",
                "Write runs as a history of their own or as a table, an episode as a trace, or tests' results", out,
                out->picked.after({{"RUN", "The runs (all)", &out->names},
                                   {"-o,--output", "The file; its suffix sets the format", &out->output, "FILE"},
                                   {.names = "--as",
                                    .help = "The format",
                                    .variable = &out->format,
                                    .choices = {"db", "json", "csv", "trace", "results"}},
                                   failureOption(out->failure),
                                   {"--step", "For a trace: the episode with this step", &out->step, "N"}}),
                [out] { return out->run(); }),
            historyChild("prune",
                         "Delete old runs, but none that is tagged, marked or the last of a failure. With neither "
                         "limit: --older-than 30 --keep 100",
                         prune,
                         {{"--older-than", "Only runs older than so many days", &prune->days, "DAYS"},
                          {"--keep", "Keep each agent's newest so many", &prune->keep, "N"},
                          {"--agent", "Only this agent's runs", &prune->agent, "NAME"},
                          {"--dry-run", "Only count them", &prune->dryRun}},
                         [prune] { return prune->run(); }),
            historyChild("check", "Check the file, and read every run to its end", check, {},
                         [check] { return checkHistory(*check); })};
}

} // namespace covey
