#pragma once

#include "app/cli/change_options.h"
#include "app/cli/history_commands.h"
#include "app/cli/report_options.h"
#include "core/features/ranking/ranking.h"

namespace covey {

struct SelectOptions : HistoryCommand {
    std::string budget;
    std::optional<std::uint64_t> within;
    ChangeOptions change;
    std::optional<std::string> testList;
    std::vector<std::string> suites;
    bool withAgents = false;
    std::optional<std::string> format;
    bool runs = false;
    bool failFast = false;
    ReportOptions reports;
    std::optional<std::string> cycle;
    std::optional<std::string> backtest;
    std::optional<std::string> orders;
    std::optional<std::string> feedback;
};

/// What a bare `--backtest` stands for.
inline constexpr auto ownHistory = "history";

Result<ExitStatus> runBacktest(const SelectOptions& options, const TimeBudget& budget);

} // namespace covey
