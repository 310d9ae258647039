#pragma once

#include "core/history/database.h"
#include "core/results/recording/retention.h"
#include "core/results/run_observer.h"
#include "core/results/run_origin.h"
#include "core/results/stored_run.h"

namespace covey {

class Outliner;

/// What is known of a run before its first step.
struct NewRun {
    std::shared_ptr<const Agent> agent;
    /// Milliseconds since 1970, UTC.
    std::int64_t started = 0;
    std::string strategy;
    std::uint64_t seed = 0;
    /// From optionsText().
    std::string options;
    std::optional<BranchPoint> parent;
};

/// A run's caps and skipped commands, as JSON.
std::string optionsText(const ExploreOptions& options);

// These write the rows of one run, inside Database::write().

std::int64_t insertRun(Database& database, const NewRun& run, const RunOrigin& origin);
void changeBlocks(Database& database, std::int64_t run, const BlockChanges& changes, Outliner& outliner);
void insertReport(Database& database, std::int64_t run, const RunReport& report);
/// The failure's cause as the history already spells it for the run's agent, so that it stays one cause.
std::string storedCause(Database& database, std::int64_t run, const Failure& failure);
/// `number` counts from 1. Takes the place of any finding of that number.
void insertFinding(Database& database, std::int64_t run, std::size_t number, const Agent& agent,
                   const Finding& finding);
/// An empty mark removes that step's.
void changeMarks(Database& database, std::int64_t run, RecordingIndex recordingIndex, const Marks& marks);

} // namespace covey
