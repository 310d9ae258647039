#pragma once

#include "core/history/database.h"
#include "core/history/history.h"

namespace covey {

/// Tables that are not rows of a run, with their share of each job that is done on a whole history. Tables that are
/// rows of a run need only be named in schema.h. Any job may be null, and may throw as Database's statements do.
struct HistoryPart {
    /// Its share of the script that leads to format 2.
    const char* secondVersion = "";
    /// In a write of the target, after the runs were copied. Merging twice adds nothing. It is not called when only
    /// some runs are exported.
    void (*merge)(Database& source, Database& target) = nullptr;
    /// In a write, after the rule's runs were removed.
    void (*prune)(Database& database, const PruneRule& rule) = nullptr;
    /// In a read. Gives what is wrong beyond what SQLite's own checks find.
    std::vector<Message> (*check)(Database& database) = nullptr;
};

HistoryPart testTables();
HistoryPart coverageTables();
HistoryPart teamTables();

/// A part may refer to the tables of those before it.
inline std::array<HistoryPart, 3> historyParts()
{
    return {testTables(), coverageTables(), teamTables()};
}

} // namespace covey
