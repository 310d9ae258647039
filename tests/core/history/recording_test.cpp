#include "core/features/replay/session.h"
#include "core/history/history.h"
#include "core/model/agent/read_agent.h"
#include "core/model/step/recorded_player.h"
#include "core/model/value/value_text.h"
#include "core/results/recording/packed_counts.h"
#include "tests/core/history/recorded_runs.h"

#include <rapidcheck/catch.h>

namespace covey {
namespace {

std::string described(const StepDetail& step)
{
    std::string text = std::to_string(step.number) + " " + std::to_string(step.episode) + " "
        + std::to_string(step.command) + " " + toDisplay(step.state.variables[1]);
    for (const CallDetail& call : step.calls) {
        text += " " + call.text() + toDisplay(call.result);
    }
    return text;
}

/// The plain way: every event in order, from the start.
struct PlayedThrough {
    /// By position.
    std::vector<std::string> steps{""};
    std::vector<std::string> counts{""};
    std::vector<Position> fullPushes;

    PlayedThrough(const Agent& agent, const std::vector<Block>& blocks)
    {
        std::string events;
        for (const Block& block : blocks) {
            events += *unpackEvents(block.packed);
        }
        RecordedPlayer player(agent, events);
        for (StepDetail step; player.next(&step);) {
            if (step.type != StepDetail::Type::Teardown) {
                steps.push_back(described(step));
            }
            if (step.type == StepDetail::Type::Step && step.command == 0
                && step.state.variables[1].asList().size() == 6) {
                fullPushes.push_back(steps.size() - 1);
            }
        }
        Coverage coverage(agent);
        JournalReader reader(events);
        for (Event event; reader.next(event);) {
            coverage.apply(event);
            if (event.type == EventType::Arrived) {
                counts.push_back(packCounts(coverage.counts(), false));
            }
        }
    }
};

} // namespace

TEST_CASE("a jump to any stored step shows what playing from the start would")
{
    const test::Folder folder;
    const auto agent = test::dequeAgent(folder);
    test::KeptBlocks all;
    test::record(folder / "h.db", agent, {.steps = 60'000, .episodeSteps = 37}, all,
                 {.wholeSteps = 20'000, .discoverySteps = 0, .tailSteps = 10'000, .stretchSteps = 9000});
    const PlayedThrough plain(*agent, all.blocks);
    const Session session = test::must(openStoredSession(folder / "h.db", 1));
    const Recording& recording = *session.recordings[0].recording;
    REQUIRE(recording.kept().size() == 2);
    CHECK(recording.last() == plain.steps.size() - 1);
    CHECK(recording.size() - recording.resets().size() == session.run->summary.keptSteps);
    CHECK_FALSE(recording.momentAt(recording.kept()[0].last + 1));
    CHECK(recording.verify());

    const auto agrees = [&](Position position) {
        const Moment moment = test::must(recording.momentAt(position));
        const RecordedEpisode episode = recording.episodeAt(position);
        const bool isStep = moment.detail.type == StepDetail::Type::Step;
        return described(moment.detail) == plain.steps[position]
            && packCounts(moment.counts, false) == plain.counts[position] && positionOf(moment.detail) == position
            && episode.number == moment.detail.episode
            && (!isStep || recording.positionOfStep(moment.detail.number) == position)
            && (position == recording.kept()[0].last
                || moment.teardown.has_value() == (position == episode.range.last));
    };
    rc::prop("anywhere", [&] {
        const auto index = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, recording.size()));
        RC_ASSERT(recording.indexOf(recording.positionAt(index)) == index);
        RC_ASSERT(agrees(recording.positionAt(index)));
    });
    for (const Block& block : all.blocks) {
        for (const Position beyond : {0, 1}) {
            const Position edge
                = recording.positionAt(recording.indexOf(block.stepsBefore + block.episodesBefore + beyond));
            CAPTURE(edge);
            CHECK(agrees(edge));
        }
    }

    std::vector<Position> expected = plain.fullPushes;
    std::erase_if(expected, [&](Position at) { return recording.positionAt(recording.indexOf(at)) != at; });
    REQUIRE_FALSE(expected.empty());
    CHECK(test::must(recording.find({0, test::must(compileQuery(*session.agent, "size(model) == 6"))})) == expected);
}

TEST_CASE("stored counts come back whole, and changed bytes give an error or counts that fit the agent")
{
    const test::Folder folder;
    const auto agent = test::dequeAgent(folder);
    RunObserver nobody;
    const RunReport report = test::record(folder / "h.db", agent, {.steps = 500}, nobody);
    const std::string packed = packCounts(report.counts, true);
    const StoredRun stored = test::must(test::must(History::open(folder / "h.db")).load(1));
    CHECK(packCounts(stored.report.counts, true) == packed);
    CHECK(stored.report.counts.times[0].total == report.counts.commands[0]);
    CHECK(stored.report.feasibility.infeasiblePairs == report.feasibility.infeasiblePairs);

    rc::prop("with any byte changed", [&](char byte) {
        std::string bytes = *unpackEvents(packed);
        bytes[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, 100))] = byte;
        const CoverageCounts counts = unpackCounts(packEvents(bytes), *agent).value_or(CoverageCounts());
        for (const PairCount& pair : counts.pairs) {
            RC_ASSERT(std::max(pair.first, pair.second) < agent->commands.size());
        }
        for (const TransitionCount& transition : counts.transitions) {
            RC_ASSERT(std::max(transition.from, transition.to) < counts.states.size());
        }
    });
}

} // namespace covey
