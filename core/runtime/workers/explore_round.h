#pragma once

#include "core/runtime/workers/run_state.h"

namespace covey {

/// How one worker failed, and where in the run.
struct WorkerFailure {
    /// With its whole episode.
    Finding finding;
    /// As in Trace.
    std::uint32_t worker = 0;
    /// How many episodes the run had had when that worker started.
    std::uint64_t episodesBefore = 0;
    /// See SharedHeader::hasHadHooks.
    bool hasHadHooks = false;
};

/// Explores in so many workers until the run is over, or one of them fails or has a problem; then all have ended.
/// Gives their failures, in the order of the journal.
std::vector<WorkerFailure> exploreRound(RunState& run, std::size_t workers);

} // namespace covey
