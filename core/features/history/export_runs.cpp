#include "core/features/history/export_runs.h"

#include "core/base/text.h"
#include "core/features/workspace/save_file.h"
#include "core/history/history.h"
#include "core/history/test_store.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"
#include "core/results/unknown_time.h"

#include <fmt/format.h>

#include <filesystem>
#include <set>

namespace covey {
namespace {

/// Quoted, and with an apostrophe before what a spreadsheet would take for a formula.
std::string csvText(std::string_view text)
{
    return (text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"") + replaceAll(text, "\"", "\"\"") + '"';
}

Result<> checkIsNotTheHistory(const std::string& path, const std::string& historyPath)
{
    if (std::error_code ignored; std::filesystem::equivalent(path, historyPath, ignored)) {
        return fail({.message = message("this is the history itself; name another file"), .file = path});
    }
    return {};
}

Result<std::uint64_t> exportDatabase(History& history, const RunFilter& filter, const std::string& path,
                                     const Progress& progress)
{
    std::error_code ignored;
    const bool isNew = !std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
    const Result<MergeCounts> counts = History::open(path, HistoryAccess::Write).and_then([&](History copy) {
        return copy.merge(history, filter, progress);
    });
    if (!counts && isNew) {
        for (const char* suffix : {"", "-wal", "-shm", "-journal"}) {
            std::filesystem::remove(path + suffix, ignored);
        }
    }
    if (!counts || !counts->problems.empty()) {
        return fail(counts ? counts->problems.front() : counts.error());
    }
    return counts->added + counts->alreadyThere;
}

} // namespace

RunsFormat runsFormatOf(const std::string& path)
{
    const std::string name = lowerCased(path);
    if (name.ends_with(".json")) {
        return RunsFormat::Json;
    }
    return name.ends_with(".csv") ? RunsFormat::Csv : RunsFormat::Database;
}

std::string utcText(std::int64_t milliseconds)
{
    return timestampText({.seconds = milliseconds / 1000});
}

Value summaryJson(const RunSummary& run)
{
    return Value::record({{"id", Value::integer(run.id)},
                          {"agent", jsonTextOrNull(run.agent)},
                          {"verdict", Value::string(runStatusName(run.status))},
                          {"steps", Value::unsignedInteger(run.steps)},
                          {"kept_steps", Value::unsignedInteger(run.keptSteps)},
                          {"episodes", Value::unsignedInteger(run.episodes)},
                          {"seconds", Value::real(run.seconds)},
                          {"pairs_covered", Value::unsignedInteger(run.pairsCovered)},
                          {"pairs_total", Value::unsignedInteger(run.pairsTotal)},
                          {"started", Value::string(utcText(run.started))},
                          {"strategy", jsonTextOrNull(run.strategy)},
                          {"seed", Value::unsignedInteger(run.seed)},
                          {"host", jsonTextOrNull(run.host)},
                          {"commit", jsonTextOrNull(run.commit)},
                          {"branch", jsonTextOrNull(run.branch)},
                          {"message", jsonTextOrNull(run.headline)},
                          {"tags", jsonList(run.tags, jsonText)},
                          {"uuid", jsonTextOrNull(run.uuid)}});
}

std::string summariesJson(std::span<const RunSummary> runs)
{
    std::string json = "{\"runs\": [";
    for (const RunSummary& run : runs) {
        json += (&run == runs.data() ? "\n  " : ",\n  ") + toJson(summaryJson(run));
    }
    return json + (runs.empty() ? "]}" : "\n]}");
}

std::string summariesCsv(std::span<const RunSummary> runs)
{
    std::vector<std::string> cells;
    for (const Value blank = summaryJson({}); const Map::Entry& field : blank.asMap()) {
        cells.emplace_back(field.key.asText());
    }
    std::string csv = join(cells, ",") + "\r\n";
    for (const RunSummary& run : runs) {
        cells.clear();
        for (const Value fields = summaryJson(run); const auto& [name, value] : fields.asMap()) {
            if (value.is(Kind::List)) {
                cells.push_back(csvText(join(run.tags, ", ")));
            } else if (value.isText()) {
                cells.push_back(csvText(value.asText()));
            } else {
                cells.push_back(value.isNull() ? "" : toJson(value));
            }
        }
        csv += join(cells, ",") + "\r\n";
    }
    return csv;
}

Result<std::uint64_t> exportRuns(const std::string& historyPath, const RunFilter& filter, RunsFormat format,
                                 const std::string& path, const Progress& progress)
{
    Result<History> history
        = checkIsNotTheHistory(path, historyPath).and_then([&] { return History::open(historyPath); });
    if (!history) {
        return fail(history.error());
    }
    if (format == RunsFormat::Database) {
        return exportDatabase(*history, filter, path, progress);
    }
    return history->runs(filter, SIZE_MAX).and_then([&](const std::vector<RunSummary>& runs) {
        const std::string text = format == RunsFormat::Csv ? summariesCsv(runs) : summariesJson(runs) + "\n";
        return saveFile(path, text).map([&] { return std::uint64_t{runs.size()}; });
    });
}

Result<std::uint64_t> writeTestResults(const std::string& historyPath,
                                       const std::function<void(std::string_view)>& write)
{
    std::set<std::string> labels;
    const auto writeAll = [&](TestReader& history) {
        std::vector<std::string> cells = history.tests().names;
        std::ranges::transform(cells, cells.begin(), csvText);
        write("cycle,test,duration_s,verdict,commit\r\n");
        history.eachCycle({}, [&](const StoredCycle& cycle) {
            std::string label = cycle.name();
            while (!labels.insert(label).second) {
                label += fmt::format(" ({})", cycle.id);
            }
            const std::string first = csvText(label);
            const std::string last = csvText(cycle.origin.commit);
            std::string rows;
            for (const StoredResult& result : cycle.results) {
                rows += fmt::format("{},{},{},{},{}\r\n", first, cells[result.test],
                                    isUnknownTime(result.seconds) ? "" : fmt::to_string(result.seconds),
                                    testVerdictName(result.verdict), last);
            }
            write(rows);
            return true;
        });
    };
    return TestStore::open(historyPath).and_then([&](TestStore store) { return store.read(writeAll); }).map([&] {
        return std::uint64_t{labels.size()};
    });
}

Result<std::uint64_t> exportTestResults(const std::string& historyPath, const std::string& path)
{
    std::uint64_t cycles = 0;
    const auto produce = [&](const WritePiece& write) {
        return writeTestResults(historyPath, write).map([&](std::uint64_t count) { cycles = count; });
    };
    return checkIsNotTheHistory(path, historyPath).and_then([&] { return savePieces(path, produce); }).map([&] {
        return cycles;
    });
}

} // namespace covey
