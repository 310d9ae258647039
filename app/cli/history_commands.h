#pragma once

#include "app/cli/terminal.h"
#include "core/features/replay/session.h"

namespace covey {

/// What every `history` subcommand takes. `after(own)` gives a subcommand's own options, and then these.
struct HistoryCommand {
    std::optional<std::string> history;
    bool json = false;

    std::vector<Option> after(std::vector<Option> own);
    std::string path() const;
    /// Refuses a history that `--history` names and that does not exist: that is a typing mistake.
    Result<std::string> existingPath() const;
    Result<std::vector<std::int64_t>> runsNamed(std::span<const std::string> names) const;
    Result<Session> openSession(const std::string& run, Traces traces = Traces::Skip) const;
};

/// The options that pick runs.
struct FilterOptions {
    std::optional<std::string> agent;
    std::optional<std::string> verdict;
    std::optional<std::string> since;
    std::optional<std::string> until;
    std::optional<std::string> commit;
    std::optional<std::string> tag;

    std::vector<Option> after(std::vector<Option> own);
    Result<RunFilter> filter() const;
};

Option runArgument(std::string& name);
Option failureOption(std::optional<std::uint64_t>& failure);

/// With no failure named, the run as it went.
Result<RecordingIndex> recordingIndexOf(const Session& session, std::optional<std::uint64_t> failure);
Value markJson(std::uint64_t step, const Mark& mark);

/// A subcommand whose work is the command's run().
template <typename Command>
Subcommand historyChild(std::string name, std::string help, const std::shared_ptr<Command>& command,
                        std::vector<Option> options)
{
    return {std::move(name), std::move(help), command->after(std::move(options)), [command] { return command->run(); }};
}

/// Prints the document for `--json`, or else the line.
ExitStatus printAnswer(bool json, const Value& document, const std::string& line);
/// "2024-05-17 11:30", in local time.
std::string localTimeText(std::int64_t milliseconds);
std::string statusText(RunStatus status);
/// On one line, safe to print, and at most so long.
std::string tableCell(std::string_view text, std::size_t characters = 60);

std::vector<Subcommand> historyListCommands();
std::vector<Subcommand> historyShowCommands();
std::vector<Subcommand> historyEditCommands();
std::vector<Subcommand> historyUpkeepCommands();
std::vector<Subcommand> historyImportCommands();

} // namespace covey
