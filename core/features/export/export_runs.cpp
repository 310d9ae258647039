#include "core/features/export/export_runs.h"

#include "core/base/text.h"
#include "core/features/ranking/test_history.h"
#include "core/features/workspace/save_file.h"
#include "core/model/value/value_text.h"

#include <QString>

#include <filesystem>

namespace covey {
namespace {

Value textOrNothing(const std::string& text)
{
    return text.empty() ? Value() : Value::string(toValidUtf8(text));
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

std::string csvText(std::string_view text)
{
    std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
    for (const char character : text) {
        cell.append(character == '"' ? 2 : 1, character);
    }
    return cell + '"';
}

RunsFormat runsFormatOf(const std::string& path)
{
    const QString name = QString::fromStdString(path).toLower();
    return name.endsWith(".json") ? RunsFormat::Json : name.endsWith(".csv") ? RunsFormat::Csv : RunsFormat::Database;
}

std::string utcText(std::int64_t milliseconds)
{
    return timestampText({.seconds = milliseconds / 1000});
}

Value summaryJson(const RunSummary& run)
{
    Value tags = Value::list();
    for (const std::string& tag : run.tags) {
        tags.editList().append(Value::string(tag));
    }
    return Value::record({{"id", Value::integer(run.id)},
                          {"agent", textOrNothing(run.agent)},
                          {"verdict", Value::string(runStatusName(run.status))},
                          {"steps", Value::unsignedInteger(run.steps)},
                          {"kept_steps", Value::unsignedInteger(run.keptSteps)},
                          {"episodes", Value::unsignedInteger(run.episodes)},
                          {"seconds", Value::real(run.seconds)},
                          {"pairs_covered", Value::unsignedInteger(run.pairsCovered)},
                          {"pairs_total", Value::unsignedInteger(run.pairsTotal)},
                          {"started", Value::string(utcText(run.started))},
                          {"strategy", textOrNothing(run.strategy)},
                          {"seed", Value::unsignedInteger(run.seed)},
                          {"host", textOrNothing(run.host)},
                          {"commit", textOrNothing(run.commit)},
                          {"branch", textOrNothing(run.branch)},
                          {"message", textOrNothing(run.headline)},
                          {"tags", tags},
                          {"uuid", textOrNothing(run.uuid)}});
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
            cells.push_back(value.isNull()             ? ""
                                : value.isText()       ? csvText(value.asText())
                                : value.is(Kind::List) ? csvText(join(run.tags, ", "))
                                                       : toJson(value));
        }
        csv += join(cells, ",") + "\r\n";
    }
    return csv;
}

Result<std::uint64_t> exportRuns(History& history, const RunFilter& filter, RunsFormat format, const std::string& path,
                                 const Progress& progress)
{
    if (std::error_code ignored; std::filesystem::equivalent(path, history.path(), ignored)) {
        return fail({.message = message("this is the history itself; name another file"), .file = path});
    }
    if (format == RunsFormat::Database) {
        return exportDatabase(history, filter, path, progress);
    }
    return history.runs(filter, SIZE_MAX).and_then([&](const std::vector<RunSummary>& runs) {
        const std::string text = format == RunsFormat::Csv ? summariesCsv(runs) : summariesJson(runs) + "\n";
        return saveFile(path, text).map([&] { return std::uint64_t{runs.size()}; });
    });
}

Result<MergeCounts> mergeHistories(const std::string& path, std::span<const std::string> sources,
                                   const Progress& progress)
{
    for (const std::string& source : sources) {
        if (std::error_code error; !std::filesystem::exists(source, error) && !error) {
            return fail({.message = message("there is no such history"), .file = source});
        }
        if (const Result<History> opened = History::open(source); !opened) {
            return fail(opened.error());
        }
    }
    Result<History> target = History::open(path, HistoryAccess::Write);
    MergeCounts all;
    for (const std::string& source : sources) {
        Result<History> opened = target ? History::open(source) : fail(target.error());
        const Result<MergeCounts> counts = opened ? target->merge(*opened, {}, progress) : fail(opened.error());
        if (!counts) {
            return fail(counts.error());
        }
        all.added += counts->added;
        all.alreadyThere += counts->alreadyThere;
        all.running += counts->running;
        std::ranges::copy(counts->problems, std::back_inserter(all.problems));
    }
    return catchUpLearning(path).map([&] { return all; });
}

} // namespace covey
