#pragma once

#include "core/history/history.h"
#include "core/history/recording.h"
#include "core/model/trace/trace_file.h"
#include "core/results/run_control.h"

namespace covey {

/// One line through a session, ready to be viewed.
struct SessionRecording {
    std::shared_ptr<const Recording> recording;
    Marks marks;
    /// The failure whose trace it is; absent for a run as it went.
    std::optional<Failure> failure;
};

/// What can be gone back into: a stored run, a failure that is at hand, or a trace file. Opening it runs nothing.
struct Session {
    std::shared_ptr<const Agent> agent;
    /// Null unless it is stored.
    std::shared_ptr<const StoredRun> run;
    std::string historyPath;
    /// For a stored run, by RecordingIndex; else just one.
    std::vector<SessionRecording> recordings;
    /// What is worth knowing before one looks: steps that were left out, commands that the agent has lost.
    std::optional<Message> caveat;
};

Result<Session> openStoredSession(const std::string& historyPath, std::int64_t run, Traces traces = Traces::Skip);
Session openFindingSession(std::shared_ptr<const Agent> agent, const Finding& finding);
/// With its results, if the history holds the failure that it came from.
Result<Session> openTraceSession(const std::string& path, const std::string& historyPath);

/// The episode around `position`, with its notes and bookmarks, as a file that is to be saved at `path`.
Result<TraceFile> episodeAsTraceFile(const Session& session, RecordingIndex recordingIndex, Position position,
                                     const std::string& path);

/// Shrinks the stored run's failure of that number against the live target, from where it stands, and stores that.
Result<Finding> shrinkStoredFailure(const Session& session, RecordingIndex recordingIndex, double seconds,
                                    RunControl& control);

} // namespace covey
