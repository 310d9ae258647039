#pragma once

#include "core/model/trace/trace_file.h"
#include "core/results/recording/recording.h"
#include "core/results/run_control.h"
#include "core/results/stored_run.h"

namespace covey {

/// A run as it went, or a failure's shrunk trace.
struct SessionRecording {
    std::shared_ptr<const Recording> recording;
    Marks marks;
    /// The failure whose trace it is; absent for a run as it went.
    std::optional<Failure> failure;
};

/// What Replay shows: a stored run, a failure that is at hand, or a trace file. Opening it runs nothing.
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
/// `name` is as for findRuns().
Result<Session> openNamedSession(const std::string& historyPath, const std::string& name, Traces traces = Traces::Skip);
Session openFindingSession(std::shared_ptr<const Agent> agent, const Finding& finding);
/// With its results, if the history holds the failure that it came from.
Result<Session> openTraceSession(const std::string& path, const std::string& historyPath);

/// Whether an argument that may be a trace file or a stored run is the latter.
bool namesStoredRun(const std::string& name);
/// The trace file of that name, or the first failure of the run.
Result<TraceFile> loadTraceOrFailure(const std::string& name, const std::string& historyPath);

/// Of a stored run. With no step named, the last.
Result<Position> positionOfStep(const Session& session, RecordingIndex recordingIndex,
                                std::optional<std::uint64_t> step);

/// The episode around `position`, with its notes and bookmarks, as a file that is to be saved at `path`.
Result<TraceFile> episodeAsTraceFile(const Session& session, RecordingIndex recordingIndex, Position position,
                                     const std::string& path);

/// Shrinks the stored run's failure of that number against the live target, from where it stands, and stores that.
Result<Finding> shrinkStoredFailure(const Session& session, RecordingIndex recordingIndex, double seconds,
                                    RunControl& control);

} // namespace covey
