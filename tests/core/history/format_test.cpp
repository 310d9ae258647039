#include "core/features/history/browse.h"
#include "core/features/history/edit.h"
#include "core/features/history/export_runs.h"
#include "core/features/replay/replay_run.h"
#include "core/history/database.h"
#include "core/history/history.h"
#include "core/results/recording/split_events.h"
#include "core/results/stored_result.h"
#include "core/results/unknown_time.h"
#include "tests/core/history/recorded_runs.h"

#include <rapidcheck/catch.h>

namespace covey {
namespace {

const Attachment screenshot{"page", "image/png", std::string(600'000, '\x89')};
const Attachment targetFields{"fields", "application/json", "{}"};
const std::vector<TimeSlice> twoSlices{{1, 12, "counter.c:7"}, {2, 3, ""}};
const BranchPoint someParent{"0c0ffee0", 1, 7};

std::shared_ptr<const Agent> counterAgent(const test::Folder& folder)
{
    const std::string text = R"({"covey": 1, "name": "counter", "state": {"n": 0}, "invariants": ["n < 3"],
                                 "commands": [{"name": "up", "adapt": "n += 1"}]})";
    return test::must(loadAgent(folder.write("counter.agent.json", text)).result());
}

/// A step alone, and then two that overlap, of which the last fails. It has too many screenshots for one block.
void writeRace(JournalWriter& journal)
{
    journal.reset();
    journal.worker(2);
    journal.attached(targetFields);
    journal.arrived(0);
    for (std::uint32_t lane = 0; lane < 3; ++lane) {
        journal.step(0);
        if (lane > 0) {
            journal.lane({lane, lane, 5 - lane});
            journal.slice(twoSlices[lane - 1]);
        }
        journal.attached(screenshot);
        lane < 2 ? journal.arrived(0) : journal.failed();
    }
}

/// Two episodes of one step, by two workers, and then the race.
void recordRace(const std::string& path, const std::shared_ptr<const Agent>& agent)
{
    JournalWriter run;
    for (const std::uint32_t worker : {1, 2}) {
        run.reset();
        run.worker(worker);
        run.arrived(0);
        run.step(0);
        run.arrived(0);
    }
    writeRace(run);
    JournalWriter shrunk;
    writeRace(shrunk);
    RunObserver nobody;
    Recorder recorder(path, agent, {.parent = someParent}, "adaptive", findOrigin, nobody);
    const auto whole = Recording::ofEvents(agent, run.bytes(), {});
    RunReport report{.agent = agent,
                     .verdict = Verdict::Failed,
                     .counts = test::must(whole->momentAt(whole->last())).counts,
                     .findings = {{.failure = {.kind = FailureKind::Invariant, .command = "up", .message = "n < 3"},
                                   .episode = 3,
                                   .trace = lastEpisodeOf(*agent, shrunk.bytes()),
                                   .events = std::string(shrunk.bytes())}}};
    for (NumberedBlock& part : splitIntoBlocks(*agent, run.bytes()).added) {
        part.block.counts = &report.counts;
        recorder.onBlock(part.block);
    }
    recorder.finish(report);
    REQUIRE(report.runId);
}

void checkIsRace(const Trace& trace)
{
    CHECK(trace.worker == 2);
    CHECK(trace.schedule == twoSlices);
    CHECK(trace.attachments == std::vector{targetFields});
    REQUIRE(trace.steps.size() == 3);
    for (std::uint32_t lane = 0; const TraceStep& step : trace.steps) {
        CHECK(step.lane == lane++);
        CHECK((step.attachments == std::vector{screenshot}));
    }
}

void checkHoldsRace(const std::string& path)
{
    CAPTURE(path);
    CHECK(test::must(checkHistory(path)).problems.empty());
    const Session session = test::must(openNamedSession(path, "last", Traces::Read));
    CHECK(session.run->summary.parent == someParent);
    checkIsRace(session.run->report.findings.at(0).trace);
    for (RecordingIndex index = 0; index < 2; ++index) {
        const Recording& recording = *session.recordings.at(index).recording;
        const TraceFile file = test::must(episodeAsTraceFile(session, index, recording.last(), "-"));
        checkIsRace(test::must(readTraceFile(writeTraceFile(file))).trace);
        const Moment last = test::must(recording.momentAt(recording.last()));
        CHECK(last.lane == LaneSpan{2, 2, 3});
        CHECK(last.worker == 2);
        CHECK((last.attachments == std::vector{screenshot}));
    }
    const Moment first = test::must(session.recordings[0].recording->momentAt(2));
    CHECK((first.worker == 1 && !first.lane && first.attachments.empty()));
}

std::int64_t countOf(const std::string& path, const std::string& rows)
{
    return *test::must(Database::open(path, HistoryAccess::Read))->integer("SELECT count(*) FROM " + rows);
}

CorpusEntry entryOf(std::size_t steps, const std::string& feedback)
{
    return {{.steps = std::vector(steps, TraceStep{.command = "up", .lane = 1}), .schedule = twoSlices}, feedback};
}

/// Each entry as its length and its feedback.
std::string corpusText(const std::string& path, const std::string& agent)
{
    std::string text;
    for (const auto& [trace, feedback] : test::must(test::must(History::open(path)).corpus(agent))) {
        CHECK((trace.schedule == twoSlices && trace.steps.back().lane == 1));
        text += std::to_string(trace.steps.size()) + feedback;
    }
    return text;
}

} // namespace

TEST_CASE("lanes, workers, schedules, attachments and a run's parent are stored, merged, exported, pruned and checked")
{
    const test::Folder folder;
    const std::string path = folder / "h.db";
    recordRace(path, counterAgent(folder));
    checkHoldsRace(path);
    CHECK(countOf(path, "blocks WHERE failure = 1") == 2);
    CHECK(test::must(mergeHistories(folder / "merged.db", {&path, 1})).added == 1);
    checkHoldsRace(folder / "merged.db");
    CHECK(test::must(exportRuns(path, {.ids = {1}}, RunsFormat::Database, folder / "exported.db")) == 1);
    checkHoldsRace(folder / "exported.db");

    const std::int64_t blocks = countOf(path, "blocks");
    REQUIRE(writeHistory(path, [](Database& database) { database.execute("UPDATE failures SET seen = 1"); }));
    recordRace(path, counterAgent(folder));
    CHECK(test::must(pruneHistory(path, {.keepNewest = 0})).removed == 1);
    CHECK(countOf(path, "blocks") == blocks);
    checkHoldsRace(path);

    REQUIRE(writeHistory(path, [](Database& database) {
        database.execute("UPDATE blocks SET events = substr(events, 1, length(events) - 1) WHERE failure = 1");
    }));
    CHECK(test::must(checkHistory(path)).problems.size() == 1);
}

TEST_CASE("stored steps that overlapped are never played as if they had not")
{
    const test::Folder folder;
    const std::string path = folder / "h.db";
    const auto agent = counterAgent(folder);
    recordRace(path, agent);
    const Session session = test::must(openStoredSession(path, 1));
    RunControl control;
    const auto refusal = [](const auto& result) { return result ? "" : result.error().text(); };
    CHECK_THAT(refusal(runAgain(session.recordings[1], {1, 4}, agent, {}, control)), Catch::Contains("overlap"));
    CHECK(refusal(runAgain(session.recordings[0], {1, 4}, agent, {}, control)).empty());
    CHECK_THAT(refusal(shrinkStoredFailure(session, 1, 1, control)), Catch::Contains("overlap"));
    CHECK_THAT(refusal(branchFrom(session, 1, 3, 1)), Catch::Contains("overlap"));
    CHECK(test::must(test::must(History::open(path)).recall(*agent)).failures.empty());

    const RunOptions beforeTheRace = test::must(branchFrom(session, 1, 2, 1)).options;
    CHECK(beforeTheRace.explore.opening->steps.size() == 1);
    CHECK(beforeTheRace.parent == BranchPoint{session.run->summary.uuid, 1, 1});
}

TEST_CASE("a corpus is stored, merged, exported, pruned and checked")
{
    const test::Folder folder;
    const std::string path = folder / "h.db";
    const std::string shard = folder / "shard.db";
    recordRace(path, counterAgent(folder));
    History history = test::must(History::open(path, HistoryAccess::Write));
    REQUIRE(history.changeCorpus("counter", std::vector{entryOf(1, "a"), entryOf(2, "b"), entryOf(3, "c")}));
    REQUIRE(history.changeCorpus("counter", std::vector{entryOf(3, "C")}, std::vector{entryOf(1, "").trace}));
    REQUIRE(history.changeCorpus("gone", std::vector{entryOf(1, "")}));
    CHECK(corpusText(path, "counter") == "2b3C");

    REQUIRE(test::must(History::open(shard, HistoryAccess::Write))
                .changeCorpus("counter", std::vector{entryOf(2, "x"), entryOf(4, "d")}));
    REQUIRE(mergeHistories(path, std::vector{shard, shard}));
    CHECK(corpusText(path, "counter") == "2b3C4d");
    REQUIRE(exportRuns(path, {}, RunsFormat::Database, folder / "exported.db"));
    CHECK(corpusText(folder / "exported.db", "counter") == "2b3C4d");

    REQUIRE(pruneHistory(path, {}));
    CHECK(corpusText(path, "gone") == "1");
    REQUIRE(pruneHistory(path, {.keepNewest = 1}));
    CHECK(corpusText(path, "gone").empty());
    CHECK(test::must(checkHistory(path)).problems.empty());

    REQUIRE(writeHistory(path, [](Database& database) {
        database.execute("UPDATE corpus SET trace = substr(trace, 2) WHERE feedback = x'43'");
    }));
    CHECK_THAT(test::must(checkHistory(path)).problems.at(0).text(), Catch::Contains("corpus of 'counter'"));
    CHECK(corpusText(path, "counter") == "2b4d");
}

TEST_CASE("a cycle's unknown times come back unknown, and are not stored as times")
{
    rc::prop("wherever they are", [](const std::vector<bool>& isUnknown) {
        std::vector<StoredResult> results;
        results.reserve(isUnknown.size());
        for (const bool unknown : isUnknown) {
            results.push_back({.test = static_cast<TestId>(2 * results.size()), .seconds = unknown ? -0.0F : 0.0F});
        }
        const PackedResults packed = packResults(results);
        const auto unknowns = [](const PackedResults& stored) {
            std::vector<bool> flags;
            for (const auto read = unpackResults(stored, SIZE_MAX); const StoredResult& result : read.value()) {
                flags.push_back(isUnknownTime(result.seconds));
            }
            return flags;
        };
        RC_ASSERT(unknowns(packed) == isUnknown);
        RC_ASSERT(unknowns({packed.results}) == std::vector<bool>(isUnknown.size()));
        RC_ASSERT(
            !unpackResults({packed.results, std::string(results.size() / 8, '\0') + '\x80'}, SIZE_MAX).has_value());
    });
}

} // namespace covey
