#include "app/cli/history_commands.h"

#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/features/history/browse.h"
#include "core/features/workspace/load_agent.h"

#include <QDateTime>

namespace covey {
namespace {

/// A day alone stands for its start, or with `endOfDay` for its end.
Result<std::int64_t> parseMoment(const std::string& typed, bool endOfDay)
{
    QString text = QString::fromStdString(typed).trimmed().replace('/', '-');
    if (const QDate day = QDate::fromString(text, "yyyy-M-d"); day.isValid()) {
        return day.addDays(endOfDay ? 1 : 0).startOfDay().toMSecsSinceEpoch();
    }
    if (const QDateTime moment = QDateTime::fromString(text.replace(' ', 'T'), Qt::ISODate); moment.isValid()) {
        return moment.toMSecsSinceEpoch();
    }
    return fail(message("'%1' is not a date; write the year first, as in 2024-05-17 or '2024-05-17 09:30'", typed));
}

} // namespace

std::vector<Option> HistoryCommand::after(std::vector<Option> own)
{
    own.push_back({"--history", "The database, in place of the workspace's .covey/history.db", &history, "DB"});
    own.push_back(jsonOption(json));
    return own;
}

std::string HistoryCommand::path() const
{
    return history ? *history : defaultHistoryPath(".");
}

Result<std::string> HistoryCommand::existingPath() const
{
    return history ? checkHistoryExists(*history).map([this] { return *history; }) : path();
}

Result<std::vector<std::int64_t>> HistoryCommand::runsNamed(std::span<const std::string> names) const
{
    return existingPath().and_then([&](const std::string& path) { return findRuns(path, names); });
}

Result<Session> HistoryCommand::openSession(const std::string& run, Traces traces) const
{
    return existingPath().and_then([&](const std::string& path) { return openNamedSession(path, run, traces); });
}

std::vector<Option> FilterOptions::after(std::vector<Option> own)
{
    own.insert(own.end(),
               {{"--agent", "Only this agent's runs", &agent, "NAME"},
                {.names = "--verdict",
                 .help = "Only runs that ended so",
                 .variable = &verdict,
                 .choices = {"passed", "failed", "out_of_order", "inconclusive", "stopped", "running", "interrupted"}},
                {"--since", "Only runs from this day or time on", &since, "DATE"},
                {"--until", "Only runs up to this day or time", &until, "DATE"},
                {"--commit", "Only runs at the commit whose hash starts so", &commit, "HASH"},
                {"--tag", "Only runs with this tag", &tag, "TAG"}});
    return own;
}

Result<RunFilter> FilterOptions::filter() const
{
    RunFilter filter{.agent = agent, .status = runStatusNamed(verdict.value_or("")), .commit = commit, .tag = tag};
    for (const bool isEnd : {false, true}) {
        if (const std::optional<std::string>& text = isEnd ? until : since) {
            const Result<std::int64_t> moment = parseMoment(*text, isEnd);
            if (!moment) {
                return fail(moment.error());
            }
            (isEnd ? filter.until : filter.since) = *moment;
        }
    }
    return filter;
}

Option runArgument(std::string& name)
{
    return {"RUN", "Its number, its UUID, or 'last'", &name, "", true};
}

Option failureOption(std::optional<std::uint64_t>& failure)
{
    return {"--failure", "The shrunk trace of the run's Nth failure; 0 is the run as it went", &failure, "N"};
}

Result<RecordingIndex> recordingIndexOf(const Session& session, std::optional<std::uint64_t> failure)
{
    if (failure.value_or(0) >= session.recordings.size()) {
        return fail(message("run %1 has no failure %2", session.run->summary.id, *failure));
    }
    return failure.value_or(0);
}

Value markJson(std::uint64_t step, const Mark& mark)
{
    return Value::record({{"step", Value::unsignedInteger(step)},
                          {"bookmarked", Value::boolean(mark.bookmarked)},
                          {"note", Value::string(toValidUtf8(mark.note))}});
}

ExitStatus printAnswer(bool json, const Value& document, const std::string& line)
{
    json ? printJson(document) : printLine(line);
    return ExitStatus::Fine;
}

std::string localTimeText(std::int64_t milliseconds)
{
    return QDateTime::fromMSecsSinceEpoch(milliseconds).toString("yyyy-MM-dd HH:mm").toStdString();
}

std::string statusText(RunStatus status)
{
    const std::string name = replaceAll(runStatusName(status), "_", " ");
    if (status == Verdict::Passed) {
        return styled(name, Style::Good);
    }
    return styled(name, status == Verdict::Failed ? Style::Bad : Style::Warning);
}

std::string tableCell(std::string_view text, std::size_t characters)
{
    std::string line = printable(text);
    std::ranges::replace_if(line, [](char character) { return character == '\n' || character == '\t'; }, ' ');
    return elide(line, characters);
}

Subcommand historyCommand()
{
    Subcommand history{.name = "history", .help = "Look into the stored runs, and look after them"};
    for (const auto& group : {historyListCommands, historyShowCommands, historyEditCommands, historyUpkeepCommands,
                              historyImportCommands}) {
        std::ranges::move(group(), std::back_inserter(history.children));
    }
    return history;
}

} // namespace covey
