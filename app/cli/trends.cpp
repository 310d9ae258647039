#include "core/features/timing/trends/trends.h"
#include "app/cli/history_commands.h"
#include "app/cli/subcommands.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/features/import/series/series_csv.h"
#include "core/features/timing/judge_timing.h"
#include "core/features/workspace/load_agent.h"
#include "core/history/test_store.h"

#include <fmt/format.h>

#include <filesystem>

namespace covey {
namespace {

std::string changeSize(const ChangePoint& change)
{
    return change.before == 0 ? "from 0"
                              : fmt::format("{:+.1f}%", 100 * (change.after - change.before) / std::abs(change.before));
}

std::string changeConfidence(const ChangePoint& change)
{
    return change.confidence > 0.999 ? ">99.9%" : fmt::format("{:.1f}%", 100 * change.confidence);
}

std::string commitRange(const std::string& before, const std::string& after)
{
    return before == after ? tableCell(after.substr(0, 10))
                           : tableCell(before.substr(0, 10) + ".." + after.substr(0, 10));
}

Value textOrNull(const std::string& text)
{
    return text.empty() ? Value() : Value::string(toValidUtf8(text));
}

void printWhyInconclusive(const Message& why)
{
    printLine(styled("Inconclusive", Style::Warning) + ": " + printable(why.text()) + ".");
}

/// With what sets it apart from other series of the same thing.
std::string seriesCell(const TimeSeries& series)
{
    const std::string overrides
        = series.overrides.empty() || series.overrides == "{}" ? "" : " " + tableCell(series.overrides, 30);
    return tableCell(series.owner + ": " + series.name) + overrides
        + (series.instruments.empty() ? "" : " with " + tableCell(series.instruments));
}

std::string changeNote(const TimeChange& change)
{
    return change.accepted   ? "accepted"
        : change.byMachine   ? "the machine changed"
        : change.unconfirmed ? "the latest alone"
        : change.isCreep()   ? "crept over " + counted(change.last - change.index + 1, "run")
                             : "";
}

Value changeJson(const SeriesChange& change, double unit, const std::string& commitBefore,
                 const std::string& commitAfter)
{
    return Value::record({{"index", Value::unsignedInteger(change.index)},
                          {"last_index", Value::unsignedInteger(change.last)},
                          {"before", Value::real(change.before / unit)},
                          {"after", Value::real(change.after / unit)},
                          {"confidence", Value::real(change.confidence)},
                          {"commit_before", textOrNull(commitBefore)},
                          {"commit_after", textOrNull(commitAfter)}});
}

/// Every step, even one within a creep, and the creeps.
std::vector<SeriesChange> changesInSeries(std::span<const double> values)
{
    const std::vector<ChangePoint> steps = findSteps(values);
    std::vector<SeriesChange> changes = withCreeps(values, steps);
    std::erase_if(changes, std::not_fn(&SeriesChange::isCreep));
    for (const ChangePoint& step : steps) {
        changes.push_back({step, step.index});
    }
    std::ranges::sort(changes, {}, &SeriesChange::index);
    return changes;
}

struct ShowTrends : HistoryCommand {
    std::optional<std::string> agent;
    std::optional<std::string> series;
    std::optional<std::string> column;
    std::optional<std::string> accept;

    Result<ExitStatus> run()
    {
        if (series) {
            return agent || accept ? fail(message("--series reads a file, and takes no agent and no --accept"))
                                   : showSeries();
        }
        if (std::error_code ignored;
            agent && (std::filesystem::is_regular_file(*agent, ignored) || agent->ends_with(".json"))) {
            const AgentCheck check = loadAgent(*agent);
            if (!check.agent) {
                return refuse(check.problems, json);
            }
            m_path = history.value_or(defaultHistoryPath(*agent));
            agent = check.agent->name;
        } else {
            m_path = path();
        }
        const Result<> found = history ? open().map([](const History&) {}) : Result<>();
        return found.and_then([this] { return accept ? acceptBaseline() : Result<>(); }).and_then([this] {
            return showHistory();
        });
    }

private:
    Result<ExitStatus> showSeries() const
    {
        Result<CsvSeries> read = readFile(*series, std::size_t{64} << 20).and_then([&](const std::string& text) {
            return readSeriesCsv(text, column);
        });
        if (!read) {
            read.error().file = *series;
            return fail(read.error());
        }
        read->commits.resize(read->values.size());
        const std::vector<SeriesChange> found = changesInSeries(read->values);
        std::vector<Value> steps;
        std::vector<Value> creeps;
        std::vector<std::vector<std::string>> rows{
            {"INDEX", "BEFORE", "AFTER", "CHANGE", "CONFIDENCE", read->commits[0].empty() ? "" : "COMMITS"}};
        for (SeriesChange change : found) {
            const std::string& from = read->commits[change.index - 1];
            const std::string& to = read->commits[change.last];
            change.index = read->rows[change.index];
            change.last = read->rows[change.last];
            (change.isCreep() ? creeps : steps).push_back(changeJson(change, 1, from, to));
            rows.push_back({std::to_string(change.index) + (change.isCreep() ? fmt::format(" to {}", change.last) : ""),
                            fmt::format("{:.6g}", change.before), fmt::format("{:.6g}", change.after),
                            changeSize(change), changeConfidence(change), commitRange(from, to)});
        }
        const Message why = found.empty() && read->values.size() < leastTrendPoints
            ? message("the series has %1 of the %2 values that it takes to judge; add more", read->values.size(),
                      leastTrendPoints)
            : Message();
        // Whether a rise is good or bad is not known of any series, so one that was searched has no verdict.
        if (json) {
            printJson(
                Value::record({{"verdict", why.empty() ? Value() : Value::string(verdictName(Verdict::Inconclusive))},
                               {"why", textOrNull(why.text())},
                               {"points", Value::unsignedInteger(read->values.size())},
                               {"missing", Value::unsignedInteger(read->rowsWithoutValue)},
                               {"changes", Value::list(steps)},
                               {"creeps", Value::list(creeps)}}));
        } else if (!why.empty()) {
            printWhyInconclusive(why);
        } else {
            found.empty() ? printLine(fmt::format("No change in {}.", counted(read->values.size(), "point")))
                          : printTable(rows);
            if (read->rowsWithoutValue > 0) {
                printLine(fmt::format("{} had no value.", counted(read->rowsWithoutValue, "row")));
            }
        }
        return why.empty() ? ExitStatus::Fine : ExitStatus::Inconclusive;
    }

    /// "last" is the last run and the last cycle; "cycle:N" is a cycle alone.
    Result<> acceptBaseline() const
    {
        constexpr std::string_view prefix = "cycle:";
        const bool isCycle = accept->starts_with(prefix);
        if (!isCycle && accept != "last") {
            return acceptRun();
        }
        const auto cycle = isCycle
            ? std::optional<std::int64_t>(std::strtoll(accept->c_str() + prefix.size(), nullptr, 10))
            : std::nullopt;
        const Result<bool> found = TestStore::open(m_path, HistoryAccess::Write).and_then([&](TestStore store) {
            return store.setBaseline(cycle);
        });
        if (!found || isCycle) {
            return !found ? fail(found.error())
                : *found  ? Result<>()
                          : fail(message("there is no cycle '%1'", accept->substr(prefix.size())));
        }
        const Result<> run = acceptRun();
        return *found ? Result<>() : run;
    }

    Result<> acceptRun() const
    {
        return History::open(m_path, HistoryAccess::Write).and_then([&](History opened) {
            return opened.findRun(*accept).and_then(
                [&](std::int64_t run) { return opened.setTag(std::array{run}, baselineTag, true); });
        });
    }

    Result<ExitStatus> showHistory() const
    {
        return readTrends(m_path, agent).map([this](const Trends& all) {
            // What --accept asked for is done, even if too few runs are left to judge.
            const bool hasVerdict = !accept || all.verdict != Verdict::Inconclusive;
            json ? printAsJson(all, hasVerdict) : print(all, hasVerdict);
            return hasVerdict ? exitStatusOf(all.verdict) : ExitStatus::Fine;
        });
    }

    static Value subjectJson(const TimeSeries& one, const MeasuredTime& first)
    {
        if (first.cycle) {
            return Value::record({{"test", Value::string(one.name)},
                                  {"cycle", Value::string(first.cycleName)},
                                  {"cycle_id", Value::integer(*first.cycle)}});
        }
        return Value::record({{first.run ? "agent" : "source", Value::string(one.owner)},
                              {first.run ? "command" : "benchmark", Value::string(one.name)},
                              {"host", Value::string(first.machine->host)},
                              {"hardware", textOrNull(first.machine->hardware)},
                              {"set", textOrNull(one.overrides == "{}" ? "" : one.overrides)},
                              {"instruments", textOrNull(one.instruments)}});
    }

    static void printAsJson(const Trends& all, bool hasVerdict)
    {
        std::vector<Value> changes;
        for (const Trend& trend : all.trends) {
            const TimeSeries& one = trend.series;
            for (const TimeChange& change : trend.changes) {
                const MeasuredTime& first = one.times[change.index];
                Value entry
                    = changeJson(change, 1e6, one.times[change.index - 1].commit, one.times[change.last].commit);
                const Value more = Value::record({{"unit", Value::string("ms")},
                                                  {"run_id", first.run ? Value::integer(*first.run) : Value()},
                                                  {"by_machine", Value::boolean(change.byMachine)},
                                                  {"accepted", Value::boolean(change.accepted)},
                                                  {"unconfirmed", Value::boolean(change.unconfirmed)}});
                for (const Value& part : {subjectJson(one, first), more}) {
                    for (const auto& [key, value] : part.asMap()) {
                        entry.editMap().set(key, value);
                    }
                }
                changes.push_back(std::move(entry));
            }
        }
        printJson(Value::record({{"verdict", hasVerdict ? Value::string(verdictName(all.verdict)) : Value()},
                                 {"why", textOrNull(all.why.text())},
                                 {"series", Value::unsignedInteger(all.series)},
                                 {"too_short", Value::unsignedInteger(all.tooShort)},
                                 {"changes", Value::list(changes)}}));
    }

    static void print(const Trends& all, bool hasVerdict)
    {
        std::vector<std::vector<std::string>> rows{
            {"WHAT", "SINCE", "BEFORE", "AFTER", "CHANGE", "CONFIDENCE", "COMMITS", ""}};
        for (const Trend& trend : all.trends) {
            const std::vector<MeasuredTime>& times = trend.series.times;
            for (const TimeChange& change : trend.changes) {
                const MeasuredTime& first = times[change.index];
                const Style style = !change.isOpen() ? Style::Faint
                    : change.unconfirmed             ? Style::Warning
                    : change.after > change.before   ? Style::Bad
                                                     : Style::Good;
                rows.push_back({seriesCell(trend.series),
                                first.run         ? fmt::format("run {}", *first.run)
                                    : first.cycle ? "cycle " + tableCell(first.cycleName)
                                                  : localTimeText(first.started),
                                timeText(change.before), timeText(change.after), styled(changeSize(change), style),
                                changeConfidence(change),
                                commitRange(times[change.index - 1].commit, times[change.last].commit),
                                changeNote(change)});
            }
        }
        if (rows.size() > 1) {
            printTable(rows);
        } else if (all.verdict == Verdict::Passed) {
            printLine(fmt::format(
                "No change in {} series of up to {}.{}", all.series - all.tooShort, counted(all.longest, "run"),
                all.longest < pointsToShowSmallChange ? " It takes about twelve to show a small one." : ""));
        }
        if (!hasVerdict) {
            printLine("The baseline is set.");
        } else if (all.verdict == Verdict::Inconclusive) {
            printWhyInconclusive(all.why);
        } else if (all.tooShort > 0) {
            printLine(fmt::format("Not judged: {} series of fewer than {} runs.", all.tooShort, leastTrendPoints));
        }
    }

    std::string m_path;
};

} // namespace

Subcommand trendsCommand()
{
    const auto trends = std::make_shared<ShowTrends>();
    return historyChild(
        "trends", "Find where times changed across runs, or in any series", trends,
        {{"AGENT", "An agent's file or name, or a test's or benchmark's name (all)", &trends->agent},
         {"--series", "Read a CSV file, and not the history", &trends->series, "CSV"},
         {"--column", "The column of that file (value)", &trends->column, "NAME"},
         {"--accept", "Take this run, 'cycle:N' or 'last' as the new baseline", &trends->accept, "RUN"}},
        [trends] { return trends->run(); });
}

} // namespace covey
