#include "core/features/replay/session.h"

#include "core/features/history/browse.h"
#include "core/features/replay/replay_run.h"
#include "core/features/workspace/load_agent.h"
#include "core/features/workspace/save_file.h"
#include "core/features/workspace/traces.h"
#include "core/history/history.h"
#include "core/history/stored_forms.h"
#include "core/model/agent/agent_secrets.h"
#include "core/model/language/comments.h"
#include "core/runtime/workers/run.h"

#include <filesystem>

namespace covey {
namespace {

std::optional<Message> caveatOf(const RunSummary& run)
{
    if (run.status == Unfinished::Running) {
        return message("This run is still going; these are its steps so far.");
    }
    if (run.status == Unfinished::Interrupted) {
        return message("This run was interrupted; these are the steps that had been stored.");
    }
    if (run.keptSteps < run.steps) {
        return message("This run keeps its first million steps, its last, and the episodes that failed or covered "
                       "something new. The rest are counted, but were left out.");
    }
    return std::nullopt;
}

Result<Session> loadSession(History& history, std::int64_t run, Traces traces)
{
    Result<StoredRun> stored = history.load(run, traces);
    if (!stored) {
        return fail(stored.error());
    }
    Session session{.agent = stored->report.agent, .historyPath = history.path(), .caveat = caveatOf(stored->summary)};
    for (RecordingIndex index = 0; index <= stored->report.findings.size(); ++index) {
        const auto recording = history.recording(*stored, index);
        const Result<Marks> marks = recording ? history.marks(run, index) : fail(recording.error());
        if (!marks) {
            return fail(marks.error());
        }
        session.recordings.push_back({*recording, *marks});
        if (index > 0) {
            session.recordings.back().failure = stored->report.findings[index - 1].failure;
        }
    }
    session.run = std::make_shared<StoredRun>(std::move(*stored));
    return session;
}

std::optional<Session> storedSessionOf(const TraceFile& file, const std::string& historyPath)
{
    Result<History> history = History::open(historyPath);
    const auto found = history ? history->findTrace(file.agent, file.trace).value_or(std::nullopt) : std::nullopt;
    if (!found) {
        return std::nullopt;
    }
    const auto [run, recordingIndex] = *found;
    const Result<Session> stored = loadSession(*history, run, Traces::Skip);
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
    return History::open(historyPath).and_then([&](History history) { return loadSession(history, run, traces); });
}

Result<Session> openNamedSession(const std::string& historyPath, const std::string& name, Traces traces)
{
    return History::open(historyPath).and_then([&](History history) {
        return history.findRun(name).and_then([&](std::int64_t run) { return loadSession(history, run, traces); });
    });
}

Session openFindingSession(std::shared_ptr<const Agent> agent, const Finding& finding)
{
    // The way to a goal or to a record is a finding without a failure.
    if (finding.failure.message.empty()) {
        return {.agent = agent, .recordings = {{Recording::ofEvents(agent, finding.events, {})}}};
    }
    const auto recording = Recording::ofEvents(
        agent, finding.events, {outputOf(finding), {{1, finding.failure}}, std::nullopt, finding.trace.earlier});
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
        return fail(check.result().error());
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

bool namesStoredRun(const std::string& name)
{
    const bool couldBeRun = name == "last" || name.find_first_not_of("0123456789abcdefABCDEF-") == std::string::npos;
    std::error_code ignored;
    return couldBeRun && !std::filesystem::is_regular_file(name, ignored);
}

Result<TraceFile> loadTraceOrFailure(const std::string& name, const std::string& historyPath)
{
    if (!namesStoredRun(name)) {
        return loadTrace(name);
    }
    const Result<Session> session
        = checkHistoryExists(historyPath).and_then([&] { return openNamedSession(historyPath, name, Traces::Read); });
    if (!session) {
        return fail(session.error());
    }
    const std::vector<Finding>& findings = session->run->report.findings;
    if (findings.empty()) {
        return fail(message("run %1 found no failure to export", session->run->summary.id));
    }
    return TraceFile{.agentFile = agentPath(*session->agent),
                     .overrides = session->agent->source.overrides,
                     .failure = findings[0].failure,
                     .trace = findings[0].trace};
}

Result<Position> positionOfStep(const Session& session, RecordingIndex recordingIndex,
                                std::optional<std::uint64_t> step)
{
    const Recording& recording = *session.recordings[recordingIndex].recording;
    if (recording.empty()) {
        return fail(message("run %1 has no steps stored", session.run->summary.id));
    }
    const std::uint64_t last = recording.stepAt(recording.last());
    if (step.value_or(0) > last) {
        return fail(message("there is no step %1; the last is %2", *step, last));
    }
    const std::optional<Position> position = step ? recording.positionOfStep(*step) : recording.last();
    if (!position) {
        return fail(message("step %1 was left out: past a million steps, a run keeps only its last steps and the "
                            "episodes that failed or covered something new",
                            *step));
    }
    return *position;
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
    const auto agent = checkIsSequential(trace).and_then([&] { return runnableAgent(session.agent); });
    if (!agent) {
        return fail(agent.error());
    }
    RunObserver nobody;
    std::optional<Finding> shrunk = superviseShrink(*agent, trace, seconds, nobody, control);
    if (shrunk && isSameCause(found.failure.cause, shrunk->failure.cause)) {
        shrunk->failure.cause = found.failure.cause;
    }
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
