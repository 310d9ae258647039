#include "core/features/replay/replay_run.h"

#include "core/engine/data/instance_uses.h"
#include "core/features/against/second_target.h"
#include "core/features/workspace/load_agent.h"
#include "core/features/workspace/origin.h"
#include "core/history/history.h"
#include "core/history/recorder.h"
#include "core/model/agent/agent_secrets.h"
#include "core/runtime/workers/run.h"

#include <cassert>
#include <filesystem>

namespace covey {
namespace {

class BlockCollector final : public RunObserver {
public:
    void onBlock(const Block& block) override { m_retention.add(block, changes); }

    BlockChanges changes;

private:
    Retention m_retention{{.wholeSteps = UINT64_MAX}};
};

/// Why a replay that did not fail is inconclusive; empty if it is not. That no call reached the target's logic
/// (`unreached`) is no reason when a failure was recorded: its mending may be that the call is now refused.
Message whyInconclusive(const std::optional<Failure>& recorded, const Message& unreached, const SecondTarget* against)
{
    if (!recorded) {
        return unreached;
    }
    if (recorded->kind == FailureKind::Difference && against == nullptr) {
        return message("nothing failed, but the failure was a difference from another target; name that with "
                       "--against to see whether it is mended");
    }
    if (recorded->isRepeatable) {
        return {};
    }
    return message("nothing failed, but these steps did not always show the failure before either; run the agent to "
                   "see whether it is mended");
}

/// So that the failure shows as mended.
void noteReplayed(RunReport& report, const std::optional<Failure>& recorded, const std::string& historyPath)
{
    if (!recorded || !report.runId || report.verdict != Verdict::Passed) {
        return;
    }
    const Result<> noted = History::open(historyPath, HistoryAccess::Write).and_then([&](History history) {
        return history.setReplayed(*report.runId, *recorded);
    });
    if (!noted) {
        report.warnings.push_back(message("this run was not stored in %1: %2", historyPath, noted.error().message));
    }
}

/// The failure that the range led to, if any.
std::optional<Failure> failureBehind(const SessionRecording& line, PositionRange range)
{
    if (line.failure) {
        return line.failure;
    }
    const Result<Moment> end = line.recording->momentAt(range.last);
    std::optional<Failure> failure = end ? end->failure : std::nullopt;
    // A failure that needs the earlier episodes does repeat when the range holds them all, and no other worker's.
    if (failure && end->worker == 0 && range.first == line.recording->kept().front().first) {
        failure->isRepeatable = true;
    }
    return failure;
}

/// Refuses episodes that one target, taking one step at a time, cannot go through as they first ran.
Result<std::vector<Trace>> playableTraces(const Recording& recording, PositionRange range)
{
    return recording.traces(range).and_then([](std::vector<Trace> episodes) -> Result<std::vector<Trace>> {
        for (const Trace& episode : episodes) {
            if (const Result<> playable = checkIsSequential(episode); !playable) {
                return fail(playable.error());
            }
        }
        return episodes;
    });
}

/// Several episodes in one target process, as they first ran.
RunReport replayEpisodes(const std::shared_ptr<const Agent>& agent, std::vector<Trace> episodes,
                         const std::optional<Failure>& recorded, const std::optional<std::string>& historyPath,
                         RunObserver& observer, RunControl& control, SecondTarget* against)
{
    RunOptions options{.explore = {.seed = 0, .strategy = StrategyKind::Random, .steps = 0}, .shrinkSeconds = 0};
    for (const Trace& episode : episodes) {
        *options.explore.steps += episode.steps.size();
    }
    options.explore.remembered = std::move(episodes);
    std::optional<Recorder> recorder;
    if (historyPath) {
        recorder.emplace(*historyPath, agent, options, "replay", findOrigin, observer);
    }
    RunReport report = superviseRun(agent, options, recorder ? *recorder : observer, control, otherOf(against));
    report.strategy = "replay";
    report.learned.clear();
    report.why = whyInconclusive(recorded, report.counts.steps > 0 ? report.why : Message(), against);
    settleVerdict(report);
    if (against != nullptr) {
        against->conclude(report);
    }
    if (recorder) {
        recorder->finish(report);
        noteReplayed(report, recorded, *historyPath);
    }
    return report;
}

} // namespace

Replayed replayTrace(std::shared_ptr<const Agent> agent, const Trace& trace,
                     const std::optional<std::string>& historyPath, RunObserver& observer, RunControl& control,
                     const std::optional<Failure>& recorded, SecondTarget* against)
{
    assert(checkIsSequential(trace));
    std::optional<Recorder> recorder;
    if (historyPath) {
        recorder.emplace(*historyPath, agent, RunOptions{.explore = {.seed = 0}}, "replay", findOrigin, observer);
    }
    Replayed replayed
        = superviseReplay(std::move(agent), trace, recorder ? *recorder : observer, control, otherOf(against),
                          recorded && !recorded->isRepeatable && !recorded->isOfWholeRun());
    // A trace that the agent can no longer follow shows nothing about the target, and must not pass for a mended fault.
    if (replayed.divergence && replayed.report.verdict == Verdict::Passed) {
        replayed.report.problem = {.message = *replayed.divergence, .file = replayed.report.agent->source.file};
    }
    replayed.report.why = whyInconclusive(recorded, replayed.unreached, against);
    settleVerdict(replayed.report);
    if (against != nullptr) {
        against->conclude(replayed.report);
    }
    for (Finding& finding : replayed.report.findings) {
        addMarks(finding.trace, marksOf(trace), 0);
    }
    if (recorder) {
        recorder->finish(replayed.report, marksOf(trace));
        noteReplayed(replayed.report, recorded, *historyPath);
    }
    return replayed;
}

Result<std::shared_ptr<const Agent>> runnableAgent(const std::shared_ptr<const Agent>& recorded)
{
    const std::string file = agentPath(*recorded);
    const std::shared_ptr<const Agent> present = loadAgent(file).agent;
    const AgentSource source
        = revealedSource(*recorded, present && present->name == recorded->name ? *present : *recorded);
    const std::shared_ptr<const Agent> agent = readAgent(source, {}, reopenInstanceUses).agent;
    if (const std::optional<std::string> name = findConcealedSecret(agent ? *agent : *recorded)) {
        return fail({.message = message("the value of '%1' is a secret and was not stored, so running again needs the "
                                        "agent's file, with that value in it",
                                        *name),
                     .file = file});
    }
    return agent ? agent : recorded;
}

Result<std::shared_ptr<const Agent>> presentAgent(const std::shared_ptr<const Agent>& recorded)
{
    const std::filesystem::path file = agentPath(*recorded);
    if (std::error_code ignored; !is_regular_file(file, ignored)) {
        return runnableAgent(recorded);
    }
    const auto present = loadAgent(file, recorded->source.overrides).result();
    return present && (*present)->name != recorded->name ? runnableAgent(recorded) : present;
}

Result<RunBranch> branchFrom(const Session& session, RecordingIndex recordingIndex, Position position,
                             std::uint64_t seed)
{
    // The usual budget of a run.
    constexpr std::uint64_t branchSteps = 1'000'000;
    constexpr double branchSeconds = 10;
    const Recording& recording = *session.recordings[recordingIndex].recording;
    const Position start = recording.episodeAt(position).range.first;
    if (position > start && std::ranges::binary_search(recording.failures(), position)) {
        --position;
    }
    const auto agent = presentAgent(recording.agent());
    Result<std::vector<Trace>> episodes = agent ? playableTraces(recording, {start, position}) : fail(agent.error());
    if (!episodes) {
        return fail(episodes.error());
    }
    RunOptions options{.explore = {.seed = seed,
                                   .steps = episodes->front().steps.size() + branchSteps,
                                   .seconds = branchSeconds,
                                   .opening = std::move(episodes->front())}};
    if (session.run) {
        options.parent = {session.run->summary.uuid, recordingIndex, recording.stepAt(position)};
    }
    return RunBranch{*agent, std::move(options)};
}

SessionRecording recordingToReplay(const Session& session)
{
    SessionRecording whole = session.recordings[0];
    if (session.recordings.size() == 1) {
        return whole;
    }
    const Finding& finding = session.run->report.findings[0];
    const bool needsEarlierEpisodes = finding.repeats == 0 && finding.replays > 0 && finding.episode > 1;
    if (!session.recordings[1].recording->empty() && !needsEarlierEpisodes) {
        return session.recordings[1];
    }
    // All of its steps do repeat such a failure, if they were all kept.
    if (!needsEarlierEpisodes || session.run->summary.keptSteps < session.run->summary.steps) {
        whole.failure = finding.failure;
    }
    return whole;
}

Result<RunAgain> runAgain(const SessionRecording& line, PositionRange range, const std::shared_ptr<const Agent>& agent,
                          const std::optional<std::string>& historyPath, RunControl& control, SecondTarget* against)
{
    const Recording& recorded = *line.recording;
    Result<std::vector<Trace>> episodes = playableTraces(recorded, range);
    if (!episodes) {
        return fail(episodes.error());
    }
    const std::optional<Failure> failure = failureBehind(line, range);
    RunAgain again;
    BlockCollector collector;
    if (episodes->size() == 1) {
        addMarks(episodes->front(), line.marks, recorded.stepAt(range.first));
        again.replayed = replayTrace(agent, episodes->front(), historyPath, collector, control, failure, against);
    } else {
        // The cap on steps ends the new run before any last episode that has none.
        range.last -= episodes->back().steps.empty() ? 1 : 0;
        again.replayed.report
            = replayEpisodes(agent, std::move(*episodes), failure, historyPath, collector, control, against);
    }
    const RunReport& report = again.replayed.report;
    const std::shared_ptr<const Agent> concealed = concealedAgent(*agent);
    again.live
        = Recording::ofBlocks(concealed ? concealed : agent, std::move(collector.changes.added), extrasOf(report));
    if (!recorded.hasResults() || report.stopped || again.live->empty()) {
        return again;
    }
    const Result<std::optional<Difference>> difference = firstDifference(recorded, range, *again.live);
    if (!difference) {
        return fail(difference.error());
    }
    again.difference = *difference;
    return again;
}

} // namespace covey
