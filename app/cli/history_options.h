#pragma once

#include "app/cli/subcommand.h"
#include "core/features/workspace/load_agent.h"

namespace covey {

/// `--history` and `--no-history`.
struct HistoryOptions {
    std::optional<std::string> named;
    bool none = false;

    Option databaseOption()
    {
        return {"--history", "The database; by default COVEY_HISTORY, or .covey/history.db in the workspace", &named,
                "DB"};
    }
    Option noneOption() { return {"--no-history", "Record nothing, and use nothing from earlier runs", &none}; }
    /// `near` is an agent or a folder in the workspace.
    std::optional<std::string> path(const std::string& near) const
    {
        return none ? std::nullopt : std::optional(named.value_or(defaultHistoryPath(near)));
    }
};

} // namespace covey
