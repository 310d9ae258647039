#include "core/features/timing/trends/trends.h"
#include "app/cli/history_commands.h"
#include "app/cli/subcommands.h"
#include "core/features/timing/judge_timing.h"
#include "core/features/timing/trends/baselines.h"
#include "core/features/timing/trends/trends_json.h"
#include "core/features/workspace/load_agent.h"
#include "core/model/value/json_values.h"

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
    if (!change.isOpen()) {
        return change.accepted ? "accepted" : "the machine changed";
    }
    if (change.unconfirmed) {
        return "the latest alone";
    }
    return change.isCreep() ? "crept over " + counted(change.last - change.index + 1, "run") : "";
}

Style changeStyle(const TimeChange& change)
{
    if (!change.isOpen()) {
        return Style::Faint;
    }
    if (change.unconfirmed) {
        return Style::Warning;
    }
    return change.after > change.before ? Style::Bad : Style::Good;
}

std::string momentCell(const MeasuredTime& time)
{
    if (time.run) {
        return fmt::format("run {}", *time.run);
    }
    return time.cycle ? "cycle " + tableCell(time.cycleName) : localTimeText(time.started);
}

void printSeries(const SeriesReport& report)
{
    if (!report.why.empty()) {
        return printWhyInconclusive(report.why);
    }
    std::vector<std::vector<std::string>> rows{
        {"INDEX", "BEFORE", "AFTER", "CHANGE", "CONFIDENCE", report.hasCommits ? "COMMITS" : ""}};
    for (const RowChange& change : report.changes) {
        rows.push_back({std::to_string(change.index) + (change.isCreep() ? fmt::format(" to {}", change.last) : ""),
                        fmt::format("{:.6g}", change.before), fmt::format("{:.6g}", change.after), changeSize(change),
                        changeConfidence(change), commitRange(change.commitBefore, change.commitAfter)});
    }
    rows.size() > 1 ? printTable(rows) : printLine(fmt::format("No change in {}.", counted(report.points, "point")));
    if (report.rowsWithoutValue > 0) {
        printLine(fmt::format("{} had no value.", counted(report.rowsWithoutValue, "row")));
    }
}

void printTrends(const Trends& all, bool hasVerdict)
{
    std::vector<std::vector<std::string>> rows{
        {"WHAT", "SINCE", "BEFORE", "AFTER", "CHANGE", "CONFIDENCE", "COMMITS", ""}};
    for (const Trend& trend : all.trends) {
        const std::vector<MeasuredTime>& times = trend.series.times;
        for (const TimeChange& change : trend.changes) {
            rows.push_back(
                {seriesCell(trend.series), momentCell(times[change.index]), timeText(change.before),
                 timeText(change.after), styled(changeSize(change), changeStyle(change)), changeConfidence(change),
                 commitRange(times[change.index - 1].commit, times[change.last].commit), changeNote(change)});
        }
    }
    if (rows.size() > 1) {
        printTable(rows);
    } else if (all.verdict == Verdict::Passed) {
        printLine(
            fmt::format("No change in {} series of up to {}.{}", all.series - all.tooShort, counted(all.longest, "run"),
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
        const Result<> found = history ? existingPath().map([](const auto&) {}) : Result<>();
        return found.and_then([this] { return accept ? acceptBaseline(m_path, *accept) : Result<>(); })
            .and_then([this] { return showHistory(); });
    }

private:
    Result<ExitStatus> showSeries() const
    {
        return findChangesInFile(*series, column).map([this](const SeriesReport& report) {
            json ? printJson(seriesJson(report)) : printSeries(report);
            return report.why.empty() ? ExitStatus::Fine : ExitStatus::Inconclusive;
        });
    }

    Result<ExitStatus> showHistory() const
    {
        return readTrends(m_path, agent).map([this](const Trends& all) {
            // What --accept asked for is done, even if too few runs are left to judge.
            const bool hasVerdict = !accept || all.verdict != Verdict::Inconclusive;
            Value document = trendsJson(all);
            if (!hasVerdict) {
                setJsonField(document, "verdict", {});
            }
            json ? printJson(document) : printTrends(all, hasVerdict);
            return hasVerdict ? exitStatusOf(all.verdict) : ExitStatus::Fine;
        });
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
         {"--accept", "Take this run, 'cycle:N' or 'last' as the new baseline", &trends->accept, "RUN"}});
}

} // namespace covey
