#pragma once

#include "app/cli/terminal.h"
#include "core/features/replay/session.h"

namespace covey {

/// What every `history` subcommand takes.
struct HistoryCommand {
    std::optional<std::string> history;
    bool json = false;

    /// `own`, and then these.
    std::vector<Option> after(std::vector<Option> own);
    std::string path() const;
    /// Refuses a history that `--history` names and that does not exist: that is a typing mistake.
    Result<History> open(HistoryAccess access = HistoryAccess::Read) const;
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

Result<std::vector<std::int64_t>> findRuns(History& history, std::span<const std::string> names);
/// With no failure named, the run as it went.
Result<RecordingIndex> recordingIndexOf(const Session& session, std::optional<std::uint64_t> failure);
/// With no step named, the last.
Result<Position> stepPosition(const Session& session, RecordingIndex recordingIndex, std::optional<std::uint64_t> step);
Value markJson(std::uint64_t step, const Mark& mark);

/// A subcommand whose work can fail on bad input.
Subcommand historyChild(std::string name, std::string help, const std::shared_ptr<HistoryCommand>& common,
                        std::vector<Option> options, std::function<Result<ExitStatus>()> work);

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
