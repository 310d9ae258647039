#pragma once

#include "core/features/replay/differences.h"
#include "core/features/replay/session.h"
#include "core/runtime/workers/run.h"

namespace covey {

/// superviseReplay(), stored as a run of its own if there is a history path. The trace's notes and bookmarks go with
/// it.
Replayed replayTrace(std::shared_ptr<const Agent> agent, const Trace& trace,
                     const std::optional<std::string>& historyPath, RunObserver& observer, RunControl& control,
                     const std::optional<Failure>& recorded = {});

/// The recorded agent with the secrets that were not stored, which its file must still hold.
Result<std::shared_ptr<const Agent>> runnableAgent(const std::shared_ptr<const Agent>& recorded);
/// The agent as its file now has it, with the same constants. If the file is gone, or is now another agent's, the
/// recorded one.
Result<std::shared_ptr<const Agent>> presentAgent(const std::shared_ptr<const Agent>& recorded);

struct RunAgain {
    /// Its details are there only for a single episode.
    Replayed replayed;
    std::shared_ptr<const Recording> live;
    std::optional<Difference> difference;
};

/// Makes the choices of a range that starts at a reset against the live target, and compares what comes back.
Result<RunAgain> runAgain(const SessionRecording& recordingIndex, PositionRange range,
                          const std::shared_ptr<const Agent>& agent, const std::optional<std::string>& historyPath,
                          RunControl& control);

/// Of a stored run: its first failure's shrunk trace, or else the run as it went.
SessionRecording recordingToReplay(const Session& session);

} // namespace covey
