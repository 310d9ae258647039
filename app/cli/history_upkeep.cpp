#include "app/cli/history_commands.h"
#include "core/features/history/browse.h"
#include "core/features/history/edit.h"
#include "core/features/history/export_runs.h"
#include "core/features/workspace/save_file.h"

#include <fmt/format.h>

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
                                     {"problems", problemsJson(counts.problems)}}));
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
            return existingPath().and_then([this](const auto&) { return exportCycles(); });
        }
        Result<RunFilter> filter = picked.filter();
        const auto runs = filter ? runsNamed(names) : fail(filter.error());
        if (!runs) {
            return fail(runs.error());
        }
        filter->ids = *runs;
        const RunsFormat as = runsFormatOf(format ? "." + *format : output.value_or(".json"));
        if (output) {
            return exportRuns(path(), *filter, as, *output, showRunsDone).map([&](std::uint64_t count) {
                printProgress("");
                return announce(counted(count, "run"), count);
            });
        }
        if (as == RunsFormat::Database || (json && as == RunsFormat::Csv)) {
            return fail(message("name the file to write with -o"));
        }
        return runsPage(path(), *filter, SIZE_MAX).map([&](const std::vector<RunSummary>& found) {
            printText(as == RunsFormat::Csv ? summariesCsv(found) : summariesJson(found) + "\n");
            return ExitStatus::Fine;
        });
    }

    Result<ExitStatus> exportCycles() const
    {
        if (output) {
            return exportTestResults(path(), *output).map([&](std::uint64_t cycles) {
                return announce(counted(cycles, "cycle"), cycles);
            });
        }
        if (json) {
            return fail(message("name the file to write with -o"));
        }
        return writeTestResults(path(), [](std::string_view rows) { printText(rows); }).map([](std::uint64_t) {
            return ExitStatus::Fine;
        });
    }

    Result<ExitStatus> exportTrace() const
    {
        const Result<Session> session
            = names.size() == 1 ? openSession(names[0]) : fail(message("a trace is of one run; name it"));
        if (!session) {
            return fail(session.error());
        }
        const RecordingIndex usual = !step && session->recordings.size() > 1 ? 1 : 0;
        const Result<RecordingIndex> recordingIndex = recordingIndexOf(*session, failure.value_or(usual));
        const Result<Position> position
            = recordingIndex ? positionOfStep(*session, *recordingIndex, step) : fail(recordingIndex.error());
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
        return printAnswer(json, Value::record({{"exported", Value::unsignedInteger(runs)}}),
                           fmt::format("Wrote {} to {}.", what, printable(*output)));
    }
};

struct PruneHistory : HistoryCommand {
    PruneRequest request;

    Result<ExitStatus> run() const
    {
        const auto pruned = existingPath().and_then(
            [&](const std::string& path) { return pruneHistory(path, request, showRunsDone); });
        printProgress("");
        return pruned.map([&](const Removal& runs) {
            return printAnswer(json,
                               Value::record({{"pruned", Value::unsignedInteger(runs.removed)},
                                              {"kept", Value::unsignedInteger(runs.kept)},
                                              {"dry_run", Value::boolean(request.isDryRun)}}),
                               fmt::format("{} {}, leaving {}.", request.isDryRun ? "Would prune" : "Pruned",
                                           counted(runs.removed, "run"), grouped(runs.kept)));
        });
    }
};

struct CheckHistory : HistoryCommand {
    Result<ExitStatus> run() const
    {
        const auto checked
            = existingPath().and_then([](const std::string& path) { return checkHistory(path, showRunsDone); });
        printProgress("");
        return checked.map([&](const HistoryCheck& check) {
            std::ranges::for_each(check.problems, printProblem);
            if (json) {
                printJson(Value::record({{"ok", Value::boolean(check.problems.empty())},
                                         {"runs", Value::unsignedInteger(check.runs)},
                                         {"interrupted", Value::unsignedInteger(check.interrupted)},
                                         {"problems", problemsJson(check.problems)}}));
            } else {
                printLine(
                    fmt::format("{}: {}, {} interrupted.",
                                check.problems.empty() ? styled("Sound", Style::Good) : styled("Damaged", Style::Bad),
                                counted(check.runs, "run"), grouped(check.interrupted)));
            }
            return check.problems.empty() ? ExitStatus::Fine : ExitStatus::Finding;
        });
    }
};

} // namespace

std::vector<Subcommand> historyUpkeepCommands()
{
    const auto merge = std::make_shared<MergeHistories>();
    const auto out = std::make_shared<ExportHistory>();
    const auto prune = std::make_shared<PruneHistory>();
    const auto check = std::make_shared<CheckHistory>();
    return {historyChild("merge", "Add the runs of other histories that are not here yet", merge,
                         {{"DB", "The histories to read; they are not changed", &merge->sources, "", true}}),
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
                                   {"--step", "For a trace: the episode with this step", &out->step, "N"}})),
            historyChild("prune",
                         "Delete old runs, but none that is tagged, marked or the last of a failure. With neither "
                         "limit: --older-than 30 --keep 100",
                         prune,
                         {{"--older-than", "Only runs older than so many days", &prune->request.olderThanDays, "DAYS"},
                          {"--keep", "Keep each agent's newest so many", &prune->request.keepNewest, "N"},
                          {"--agent", "Only this agent's runs", &prune->request.agent, "NAME"},
                          {"--dry-run", "Only count them", &prune->request.isDryRun}}),
            historyChild("check", "Check the file, and read every run to its end", check, {})};
}

} // namespace covey
