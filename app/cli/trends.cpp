#include "core/trends/trends.h"
#include "app/cli/history_commands.h"
#include "app/cli/subcommands.h"
#include "core/base/files.h"
#include "core/formats/series/series_csv.h"
#include "core/history/test_store.h"
#include "core/trends/test_trends.h"
#include "core/workspace/load_agent.h"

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

Value changeJson(const ChangePoint& change, double unit, const std::string& commitBefore,
                 const std::string& commitAfter)
{
    const auto commit = [](const std::string& hash) { return hash.empty() ? Value() : Value::string(hash); };
    return Value::record({{"index", Value::unsignedInteger(change.index)},
                          {"before", Value::real(change.before / unit)},
                          {"after", Value::real(change.after / unit)},
                          {"confidence", Value::real(change.confidence)},
                          {"commit_before", commit(commitBefore)},
                          {"commit_after", commit(commitAfter)}});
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
        std::vector<Value> changes;
        std::vector<std::vector<std::string>> rows{
            {"INDEX", "BEFORE", "AFTER", "CHANGE", "CONFIDENCE", read->commits[0].empty() ? "" : "COMMITS"}};
        for (const ChangePoint& change : findChangePoints(read->values)) {
            const std::string& from = read->commits[change.index - 1];
            const std::string& to = read->commits[change.index];
            changes.push_back(changeJson(change, 1, from, to));
            rows.push_back({std::to_string(change.index), fmt::format("{:.6g}", change.before),
                            fmt::format("{:.6g}", change.after), changeSize(change), changeConfidence(change),
                            commitRange(from, to)});
        }
        if (json) {
            printJson(Value::record(
                {{"points", Value::unsignedInteger(read->values.size())}, {"changes", Value::list(changes)}}));
        } else if (changes.empty()) {
            printLine(fmt::format("No change in {}.", counted(read->values.size(), "point")));
        } else {
            printTable(rows);
        }
        return ExitStatus::Fine;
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

    Result<std::vector<TimeSeries>> readSeries() const
    {
        Result<Measurements> opened = Measurements::open(m_path);
        auto all = opened ? opened->commands(agent, agent ? trendRunLimit : 10 * trendRunLimit) : fail(opened.error());
        auto imported = all ? opened->benchmarks() : all;
        if (!imported) {
            return imported;
        }
        std::ranges::copy_if(*imported, std::back_inserter(*all),
                             [&](const TimeSeries& one) { return !agent || one.name == *agent; });
        return all;
    }

    Result<ExitStatus> showHistory() const
    {
        Result<std::vector<Trend>> trends = readSeries().map(findTrends);
        Result<TestTrends> tests = trends ? findTestTrends(m_path, agent) : fail(trends.error());
        if (!tests) {
            return fail(tests.error());
        }
        const std::size_t looked = trends->size() + tests->series;
        std::ranges::move(tests->trends, std::back_inserter(*trends));
        std::ranges::stable_sort(*trends, std::greater(), &Trend::slowdown);
        json ? printAsJson(*trends, looked) : print(*trends, looked, tests->longest);
        return std::ranges::any_of(*trends, &Trend::isRegression) ? ExitStatus::Finding : ExitStatus::Fine;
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
                              {"host", Value::string(one.host)}});
    }

    static void printAsJson(const std::vector<Trend>& trends, std::size_t looked)
    {
        std::vector<Value> changes;
        for (const auto& [one, found] : trends) {
            for (const TimeChange& change : found) {
                const MeasuredTime& first = one.times[change.index];
                Value entry = changeJson(change, 1e6, one.times[change.index - 1].commit, first.commit);
                const Value more = Value::record({{"unit", Value::string("ms")},
                                                  {"run_id", first.run ? Value::integer(*first.run) : Value()},
                                                  {"by_machine", Value::boolean(change.byMachine)},
                                                  {"accepted", Value::boolean(change.accepted)}});
                for (const Value& part : {subjectJson(one, first), more}) {
                    for (const auto& [key, value] : part.asMap()) {
                        entry.editMap().set(key, value);
                    }
                }
                changes.push_back(std::move(entry));
            }
        }
        printJson(Value::record({{"series", Value::unsignedInteger(looked)}, {"changes", Value::list(changes)}}));
    }

    void print(const std::vector<Trend>& trends, std::size_t looked, std::size_t longest) const
    {
        std::vector<std::vector<std::string>> rows{
            {"WHAT", "SINCE", "BEFORE", "AFTER", "CHANGE", "CONFIDENCE", "COMMITS", ""}};
        for (const auto& [one, found] : trends) {
            longest = std::max(longest, one.times.size());
            for (const TimeChange& change : found) {
                const MeasuredTime& first = one.times[change.index];
                const Style style = change.accepted || change.byMachine ? Style::Faint
                    : change.after > change.before                      ? Style::Bad
                                                                        : Style::Good;
                rows.push_back({tableCell(one.owner + ": " + one.name),
                                first.run         ? fmt::format("run {}", *first.run)
                                    : first.cycle ? "cycle " + tableCell(first.cycleName)
                                                  : localTimeText(first.started),
                                timeText(change.before), timeText(change.after), styled(changeSize(change), style),
                                changeConfidence(change), commitRange(one.times[change.index - 1].commit, first.commit),
                                change.accepted        ? "accepted"
                                    : change.byMachine ? "the machine changed"
                                                       : ""});
            }
        }
        if (looked == 0) {
            printLine(agent ? fmt::format("No times of '{}' are stored. Run it first.", printable(*agent))
                            : "No times are stored. Run an agent, or import reports, first.");
        } else if (rows.size() == 1) {
            printLine(fmt::format("No change in {} series of up to {}.{}", looked, counted(longest, "run"),
                                  longest < 12 ? " It takes about twelve to show one." : ""));
        } else {
            printTable(rows);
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
