#include "core/features/replay/session.h"

#include "core/features/replay/replay_run.h"
#include "core/features/workspace/load_agent.h"
#include "core/features/workspace/save_file.h"
#include "core/features/workspace/traces.h"
#include "core/history/stored_forms.h"
#include "core/model/agent/agent_secrets.h"
#include "core/runtime/workers/run.h"

#include <filesystem>

namespace covey {
namespace {

std::optional<Message> caveatOf(const RunSummary& run)
{
    if (run.status == RunStatus::Running) {
        return message("This run is still going; these are its steps so far.");
    }
    if (run.status == RunStatus::Interrupted) {
        return message("This run was interrupted; these are the steps that had been stored.");
    }
    if (run.keptSteps < run.steps) {
        return message("This run keeps its first million steps, its last, and the episodes that failed or covered "
                       "something new. The rest are counted, but were left out.");
    }
    return std::nullopt;
}

std::optional<Session> storedSessionOf(const TraceFile& file, const std::string& historyPath)
{
    const auto found = History::open(historyPath).and_then([&](History history) {
        return history.findTrace(file.agent, file.trace);
    });
    if (!found || !*found) {
        return std::nullopt;
    }
    const auto [run, recordingIndex] = **found;
    const Result<Session> stored = openStoredSession(historyPath, run);
    if (!stored || overridesText(stored->agent->source.overrides) != overridesText(file.overrides)) {
        return std::nullopt;
    }
    return Session{.agent = stored->agent,
                   .recordings = {{stored->recordings[recordingIndex].recording, marksOf(file.trace),
                                   stored->recordings[recordingIndex].failure}},
                   .caveat = message("The results are those that this trace gave in run %1.", run)};
}

/// If the shrunk steps are some of the longer trace's, in order, they keep their marks. They are matched from the end,
/// where the failure is.
void carryMarks(const Trace& longer, Trace& shrunk)
{
    Trace marked = shrunk;
    auto source = longer.steps.rbegin();
    for (auto step = marked.steps.rbegin(); step != marked.steps.rend(); ++step, ++source) {
        source = std::ranges::find(source, longer.steps.rend(), step->command, &TraceStep::command);
        if (source == longer.steps.rend()) {
            return;
        }
        step->note = source->note;
        step->bookmarked = source->bookmarked;
    }
    shrunk = std::move(marked);
}

} // namespace

Result<Session> openStoredSession(const std::string& historyPath, std::int64_t run, Traces traces)
{
    Result<History> history = History::open(historyPath);
    Result<StoredRun> stored = history ? history->load(run, traces) : fail(history.error());
    if (!stored) {
        return fail(stored.error());
    }
    Session session{.agent = stored->report.agent, .historyPath = historyPath, .caveat = caveatOf(stored->summary)};
    for (RecordingIndex recordingIndex = 0; recordingIndex <= stored->report.findings.size(); ++recordingIndex) {
        const auto recording = history->recording(*stored, recordingIndex);
        const Result<Marks> marks = recording ? history->marks(run, recordingIndex) : fail(recording.error());
        if (!marks) {
            return fail(marks.error());
        }
        session.recordings.push_back({*recording, *marks});
        if (recordingIndex > 0) {
            session.recordings.back().failure = stored->report.findings[recordingIndex - 1].failure;
        }
    }
    session.run = std::make_shared<StoredRun>(std::move(*stored));
    return session;
}

Session openFindingSession(std::shared_ptr<const Agent> agent, const Finding& finding)
{
    // The way to a goal or to a record is a finding without a failure.
    if (finding.failure.message.empty()) {
        return {.agent = agent, .recordings = {{Recording::ofEvents(agent, finding.events, {})}}};
    }
    const auto recording = Recording::ofEvents(agent, finding.events, {outputOf(finding), {{1, finding.failure}}});
    return {.agent = std::move(agent), .recordings = {{recording, marksOf(finding.trace), finding.failure}}};
}

Result<Session> openTraceSession(const std::string& path, const std::string& historyPath)
{
    const Result<TraceFile> file = loadTrace(path);
    if (!file) {
        return fail(file.error());
    }
    if (std::optional<Session> stored = storedSessionOf(*file, historyPath)) {
        return std::move(*stored);
    }
    if (file->agentFile.empty()) {
        return fail({.message = message("the trace names no agent; add its path as \"agent_file\""), .file = path});
    }
    const AgentCheck check = loadAgent(file->agentFile, file->overrides);
    if (!check.agent) {
        return fail(*std::ranges::find(check.problems, Severity::Error, &Problem::severity));
    }
    Session session{.agent = check.agent,
                    .recordings = {{Recording::ofTrace(check.agent, file->trace), marksOf(file->trace), file->failure}},
                    .caveat = message("A trace holds choices, not results. Run it to see its calls and states.")};
    if (const std::uint64_t known = session.recordings[0].recording->last() - 1; known < file->trace.steps.size()) {
        session.caveat = message("The trace stops before step %1 of %2: the agent no longer has a command '%3'.",
                                 known + 1, file->trace.steps.size(), file->trace.steps[known].command);
    }
    return session;
}

Result<TraceFile> episodeAsTraceFile(const Session& session, RecordingIndex recordingIndex, Position position,
                                     const std::string& path)
{
    namespace fs = std::filesystem;
    if (const Result<> checked = checkIsNoInput(path, agentPath(*session.agent)); !checked) {
        return fail(checked.error());
    }
    const SessionRecording& line = session.recordings[recordingIndex];
    const RecordedEpisode episode = line.recording->episodeAt(position);
    Result<std::vector<Trace>> traces = line.recording->traces(episode.range);
    const Result<Moment> end = traces ? line.recording->momentAt(episode.range.last) : fail(traces.error());
    if (!end) {
        return fail(end.error());
    }
    addMarks(traces->front(), line.marks, line.recording->stepAt(episode.range.first));
    std::error_code ignored;
    const fs::path folder = fs::weakly_canonical(fs::absolute(path, ignored), ignored).parent_path();
    return TraceFile{.agent = session.agent->name,
                     .agentFile = fs::path(agentPath(*session.agent)).lexically_proximate(folder),
                     .overrides = concealedOverrides(*session.agent),
                     .failure = line.failure ? line.failure : end->failure,
                     .trace = std::move(traces->front())};
}

Result<Finding> shrinkStoredFailure(const Session& session, RecordingIndex recordingIndex, double seconds,
                                    RunControl& control)
{
    if (!session.run || recordingIndex == 0 || recordingIndex >= session.recordings.size()) {
        return fail(message("there is no failure to shrink"));
    }
    const Finding& found = session.run->report.findings[recordingIndex - 1];
    const Recording& recording = *session.recordings[recordingIndex].recording;
    Result<std::vector<Trace>> episodes
        = recording.empty() ? fail(message("this failure has no trace")) : recording.traces(recording.kept().front());
    if (!episodes) {
        return fail(episodes.error());
    }
    Trace& trace = episodes->front();
    addMarks(trace, session.recordings[recordingIndex].marks, 0);
    const Result<std::shared_ptr<const Agent>> agent = runnableAgent(session.agent);
    if (!agent) {
        return fail(agent.error());
    }
    RunObserver nobody;
    std::optional<Finding> shrunk = superviseShrink(*agent, trace, seconds, nobody, control);
    if (!shrunk || !shrunk->failure.isSameAs(found.failure)) {
        return fail(control.isStopped()
                        ? message("shrinking was stopped")
                        : message("the target no longer fails in this way, so there is nothing to shrink"));
    }
    carryMarks(trace, shrunk->trace);
    shrunk->failure.place = found.failure.place;
    shrunk->foundAtStep = found.foundAtStep;
    shrunk->episode = found.episode;
    shrunk->originalSteps = found.originalSteps;
    return History::open(session.historyPath, HistoryAccess::Write)
        .and_then([&](History history) { return history.replaceFinding(*session.run, recordingIndex, *shrunk); })
        .map([&] { return std::move(*shrunk); });
}

} // namespace covey
