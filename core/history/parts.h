#pragma once

#include "core/history/database.h"
#include "core/results/upkeep.h"

namespace covey {

/// Tables that are not rows of a run, with their share of each job that is done on a whole history. Tables that are
/// rows of a run need only be named in schema.h. Any job may throw as Database's statements do.
struct HistoryPart {
    /// In a write of the target, after the runs were copied. Merging twice adds nothing. It is not called when only
    /// some runs are exported. Gives what is damaged in the source, and was left out. May be null.
    std::vector<Message> (*merge)(Database& source, Database& target) = nullptr;
    /// In a write, after the rule's runs were removed.
    void (*prune)(Database& database, const PruneRule& rule) = nullptr;
    /// In a read. Gives what is wrong beyond what SQLite's own checks find.
    std::vector<Message> (*check)(Database& database) = nullptr;
};

extern const HistoryPart testTables;
extern const HistoryPart coverageTables;
extern const HistoryPart teamTables;
extern const HistoryPart corpusTable;

inline constexpr std::array historyParts = {&testTables, &coverageTables, &teamTables, &corpusTable};

} // namespace covey
