#pragma once

#include "core/history/database.h"
#include "core/history/retention.h"
#include "core/results/stored_run.h"

namespace covey {

class Outliner;

/// Where and when a run began.
struct RunOrigin {
    std::int64_t started = 0;
    std::string host;
    std::string commit;
    std::string branch;
};

std::int64_t millisecondsNow();
/// Asks git about `folder`; outside a repository there is no commit.
RunOrigin findOrigin(const std::string& folder, std::int64_t started);

// These write the rows of one run, inside Database::write().

std::int64_t insertRun(Database& database, const Agent& agent, const RunOrigin& origin, const ExploreOptions& options,
                       std::string_view strategy);
void changeBlocks(Database& database, std::int64_t run, const BlockChanges& changes, Outliner& outliner);
void insertReport(Database& database, std::int64_t run, const RunReport& report);
/// `number` counts from 1. Takes the place of any finding of that number.
void insertFinding(Database& database, std::int64_t run, std::size_t number, const Agent& agent,
                   const Finding& finding);
/// An empty mark removes that step's.
void changeMarks(Database& database, std::int64_t run, RecordingIndex recordingIndex, const Marks& marks);

} // namespace covey
