#pragma once

#include "core/features/replay/differences.h"
#include "core/features/replay/session.h"
#include "core/results/replayed.h"
#include "core/results/run_observer.h"

namespace covey {

class SecondTarget;

/// superviseReplay(), stored as a run of its own if there is a history path. The trace's notes and bookmarks go with
/// it. The trace must pass checkIsSequential().
Replayed replayTrace(std::shared_ptr<const Agent> agent, const Trace& trace,
                     const std::optional<std::string>& historyPath, RunObserver& observer, RunControl& control,
                     const std::optional<Failure>& recorded = {}, SecondTarget* against = nullptr);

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
Result<RunAgain> runAgain(const SessionRecording& line, PositionRange range, const std::shared_ptr<const Agent>& agent,
                          const std::optional<std::string>& historyPath, RunControl& control,
                          SecondTarget* against = nullptr);

/// A run that goes on from `position` in its episode, or from the step before if that one failed.
struct RunBranch {
    std::shared_ptr<const Agent> agent;
    RunOptions options;
};

Result<RunBranch> branchFrom(const Session& session, RecordingIndex recordingIndex, Position position,
                             std::uint64_t seed);

/// Of a stored run: its first failure's shrunk trace, or else the run as it went.
SessionRecording recordingToReplay(const Session& session);

} // namespace covey
