#include "core/base/search/search.h"
#include "core/base/text.h"
#include "core/engine/explore/explorer.h"
#include "core/model/progress/goals.h"
#include "tests/support/samples.h"

#include <algorithm>

namespace covey::test {
namespace {

/// `sut.next(at, key)` gives `at + 1` if the key is the right one there, and otherwise 0. The model cannot know which.
struct Maze final : Driver {
    std::int64_t keys = 4;

    Value root() override { return Value::recordedHandle("sut", 0); }
    Reply perform(const Request& request) override
    {
        const std::int64_t at = request.arguments[0].asInt();
        return Value::integer(mix(at + 1) % keys == request.arguments[1].asUint() ? at + 1 : 0);
    }
};

/// An Explorer in this process.
struct LocalRun {
    LocalRun(const std::string& fields, ExploreOptions given, Driver* driver = nullptr)
        : agent(agentWith(fields))
        , options(std::move(given))
        , stepper(*agent, driver)
    {
        stepper.taps() = {.journal = &journal, .secrets = &secrets};
        explorer.emplace(*agent, stepper, options, CoverageCounts());
    }

    /// False if it ended with a failure.
    bool run()
    {
        bool passed = true;
        const Strategy::RunUntil runUntil = [&](const std::function<bool()>& condition) {
            while (passed && !explorer->isFinished() && !condition()) {
                passed = explorer->advance();
            }
            return condition();
        };
        if (!explorer->letStrategyLead(runUntil)) {
            runUntil([] { return false; });
        }
        return passed;
    }
    const CoverageCounts& counts() const { return explorer->episodes().coverage().counts(); }

    std::shared_ptr<const Agent> agent;
    ExploreOptions options;
    JournalWriter journal;
    Secrets secrets;
    Stepper stepper;
    std::optional<Explorer> explorer;
};

std::string mazeAgent(int keys, int length, const std::string& moreCommands = "")
{
    std::string commands;
    for (int key = 0; key < keys; ++key) {
        commands += key > 0 ? ", " : "";
        commands += replaceAll("{`name`: `kN`, `adapt`: `at = sut.next(at, N)`}", "N", std::to_string(key));
    }
    return "`target`: {`driver`: `python`, `module`: `maze`}, `state`: {`at`: 0}, `invariants`: `at < "
        + std::to_string(length) + "`, `commands`: [" + commands + moreCommands + "]";
}

const std::string doors = "`modes`: [{`name`: `shut`}, {`name`: `open`}, {`name`: `locked`}], `state`: {`knocks`: 0}, "
                          "`view`: `knocks`, `commands`: [{`name`: `open`, `from`: `shut`, `to`: `open`}, "
                          "{`name`: `close`, `from`: `open`, `to`: `shut`, `act`: `1`}, "
                          "{`name`: `lock`, `from`: `shut`, `to`: `locked`}, "
                          "{`name`: `unlock`, `from`: `locked`, `to`: `shut`, `condition`: `knocks > 1`, "
                          "`adapt`: `knocks = 0`}, "
                          "{`name`: `knock`, `from`: `locked`, `condition`: `knocks < 4`, `adapt`: `knocks += 1`}]";

std::vector<std::string> aimsOf(LocalRun& run)
{
    std::vector<std::string> aims;
    while (!run.explorer->isFinished() && run.explorer->advance()) {
        if (const std::string aim = run.explorer->aim().text(); std::ranges::count(aims, aim) == 0) {
            aims.push_back(aim);
        }
    }
    return aims;
}

/// Everything but the times, which no two runs share.
std::string textOf(const CoverageCounts& counts)
{
    std::string text;
    const auto add = [&](std::initializer_list<std::uint64_t> numbers) {
        std::ranges::for_each(numbers, [&](std::uint64_t number) { text += std::to_string(number) + " "; });
        text += "\n";
    };
    add({counts.steps, counts.episodes});
    for (std::size_t command = 0; command < counts.commands.size(); ++command) {
        add({counts.commands[command], counts.times[command].total});
    }
    for (const PairCount& pair : counts.pairs) {
        add({pair.first, pair.second, pair.count, pair.firstStep, pair.lastStep});
    }
    for (const StateCount& state : counts.states) {
        text += state.state.view.at(0) + " ";
        add({state.state.mode, state.state.enabled.size(), state.visits, state.initial});
    }
    for (const TransitionCount& transition : counts.transitions) {
        add({transition.from, transition.command, transition.to, transition.count});
    }
    std::ranges::for_each(counts.triples, [&](std::uint64_t triple) { add({triple}); });
    std::ranges::for_each(counts.reachedAt, [&](const auto& step) { add({step.value_or(UINT64_MAX)}); });
    return text;
}

} // namespace

TEST_CASE("a tour meets each kind of goal in few steps, and says what it heads for")
{
    const auto [goal, aim] = GENERATE(table<std::string, std::string>({{"commands", "nearest command"},
                                                                       {"pairs", "nearest pair"},
                                                                       {"triples", "nearest triple"},
                                                                       {"states", "has not been seen"},
                                                                       {"transitions", "nearest state in which"}}));
    CAPTURE(goal);
    LocalRun run(doors + ", `purpose`: {`goals`: [{`cover`: `" + goal + "`}]}", {.steps = 1000, .untilGoal = true});
    CHECK(std::ranges::any_of(aimsOf(run),
                              [&aim = aim](const std::string& said) { return said.find(aim) != said.npos; }));
    const GoalProgress progress = goalProgress(*run.agent, run.counts(), run.explorer->feasibility()).at(0);
    CHECK(progress.met);
    CHECK(run.counts().steps <= 3 * progress.total);
}

TEST_CASE("a seed repeats a run, and a skipped command never runs")
{
    const auto strategy = GENERATE(StrategyKind::Adaptive, StrategyKind::Random);
    const auto countsOf = [&](std::uint64_t seed) {
        LocalRun run(doors, {.seed = seed, .strategy = strategy, .steps = 3000, .skip = {"open"}});
        CHECK(run.run());
        CHECK(run.counts().steps == 3000);
        CHECK(run.counts().commands[0] == 0);
        return textOf(run.counts());
    };
    CHECK(countsOf(1) == countsOf(1));
    CHECK(countsOf(1) != countsOf(2));
}

TEST_CASE("a lock that one wrong command shuts again is opened a place at a time")
{
    const auto [keys, length, more, steps] = GENERATE(table<int, int, std::string, std::uint64_t>({
        {4, 30, "", 6000},
        {10, 20, "", 10'000},
        {4, 30, ", {`name`: `look`}", 6000},
        {4, 30, ", {`name`: `safe`, `condition`: `at < 3`, `adapt`: `at += 1`}", 6000},
        {2, 300, "", 150'000},
    }));
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        CAPTURE(keys, length, more, seed);
        Maze maze;
        maze.keys = keys;
        LocalRun run(mazeAgent(keys, length, more), {.seed = seed, .steps = steps}, &maze);
        CHECK_FALSE(run.run());
        CHECK(run.stepper.failure().kind == FailureKind::Invariant);
    }
}

TEST_CASE("the model's own novelty leads the adaptive strategy to where chance does not get")
{
    // The state is a text, so that there is nothing to climb.
    const std::string fields = "`target`: {`driver`: `python`, `module`: `maze`}, `state`: {`at`: `a`}, "
                               "`invariants`: `at != 'g'`, `commands`: [{`name`: `press`, "
                               "`adapt`: `at = 'abcdefg'.charAt(sut.next('abcdefg'.indexOf(at), any.int(0, 49)))`}]";
    const auto strategy = GENERATE(StrategyKind::Adaptive, StrategyKind::Random);
    Maze maze;
    maze.keys = 50;
    CHECK(LocalRun(fields, {.strategy = strategy, .steps = 100'000}, &maze).run()
          == (strategy == StrategyKind::Random));
}

TEST_CASE("a set of far-flung keys is grown, drained to empty and used again")
{
    const std::string fields
        = "`target`: {`driver`: `python`, `module`: `set`}, `state`: {`keys`: [], `was_full`: false, `drained`: "
          "false}, "
          "`commands`: [{`name`: `add`, `arrange`: `k = any.int(0, 1000000)`, `assert`: `!drained`, "
          "`adapt`: [`keys = keys.without(k) + [k]`, `was_full = was_full || size(keys) >= 64`]}, "
          "{`name`: `remove`, `arrange`: `k = any.int(0, 1000000)`, "
          "`adapt`: [`keys = keys.without(k)`, `drained = was_full && size(keys) == 0`]}, {`name`: `look`}]";
    Maze unused;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        CAPTURE(seed);
        LocalRun run(fields, {.seed = seed, .steps = 40 * 129}, &unused);
        CHECK_FALSE(run.run());
    }
}

TEST_CASE("a quality is driven beyond its limit by the adaptive strategy and by evolution, but not by chance")
{
    const std::string fields = "`state`: {`miss`: null}, `commands`: [{`name`: `rest`}], "
                               "`reset`: [`x = any.int(0, 100000)`, `y = any.double(0.0, 1000.0)`, "
                               "`miss = double(math.abs(x - 31337)) + math.abs(y - 271.8)`], "
                               "`purpose`: {`goals`: [{`minimize`: `miss`, `fail_beyond`: 3}]}";
    const auto strategy = GENERATE(StrategyKind::Adaptive, StrategyKind::Evolve, StrategyKind::Random);
    CAPTURE(strategyName(strategy));
    LocalRun run(fields,
                 {.strategy = strategy,
                  .steps = 20'000,
                  .episodeSteps = 1,
                  .evolve = {.method = SearchMethod::Genetic, .evaluations = 20'000}});
    CHECK(run.run() == (strategy == StrategyKind::Random));
}

TEST_CASE("remembered traces come first, then the opening, from whose end the strategy goes on")
{
    LocalRun run(doors,
                 {.steps = 6,
                  .remembered = {{.steps = {{"open"}, {"gone"}, {"close"}}}},
                  .opening = Trace{.steps = {{"lock"}, {"knock"}, {"knock"}, {"knock"}, {"knock"}}}});
    CHECK(run.explorer->aim().text() == "Trying a trace that failed in an earlier run");
    CHECK(run.run());
    CHECK(run.counts().commands == std::vector<std::uint64_t>{1, 0, 1, 0, 4});
    CHECK_FALSE(run.explorer->isFollowingOpening());
    CHECK(run.explorer->advance());
    CHECK(run.counts().commands[3] == 1);
    CHECK(run.counts().episodes == 2);
}

TEST_CASE("every value that is drawn at random or mutated lies within its draw's range")
{
    const std::string fields
        = "`state`: {`n`: 0}, `purpose`: {`goals`: [{`maximize`: `n % 97`}]}, `commands`: [{`name`: `c`, `arrange`: ["
          "`i = any.int(-5, 70000)`, `w = any.int(-9223372036854775807, 9223372036854775807)`, `k = any.int(3, 3)`, "
          "`d = any.double(-1.0, 2.5)`, `s = any.string(2, 5, 'xyé')`, `t = any.string(0, 3)`, `b = any.bytes(1, 3)`, "
          "`o = any.of([2, 4, 8])`, `f = any.bool()`, `l = any.list(1, 3, any.int(0, 9))`], "
          "`assert`: [`i >= -5 && i <= 70000 && k == 3 && d >= -1.0 && d <= 2.5 && o in [2, 4, 8]`, "
          "`s.matches('^[xyé]{2,5}$') && size(t) <= 3 && size(b) in [1, 2, 3]`, "
          "`size(l) in [1, 2, 3] && l.all(e, e >= 0 && e <= 9)`], `adapt`: `n = (i + 5) % 50 + size(s)`}], "
          "`view`: `n`";
    const auto strategy = GENERATE(StrategyKind::Adaptive, StrategyKind::Evolve);
    LocalRun run(fields,
                 {.strategy = strategy,
                  .steps = 20'000,
                  .episodeSteps = 8,
                  .evolve = {.method = SearchMethod::ParticleSwarm, .evaluations = 20'000}});
    const bool passed = run.run();
    INFO(run.stepper.failure().message);
    CHECK(passed);
    CHECK(run.counts().steps == 20'000);
}

TEST_CASE("what the learner saved is taken up again, and damage to it does no harm")
{
    const std::string fields = "`target`: {`driver`: `python`, `module`: `maze`}, `state`: {`at`: 0}, `commands`: ["
                               "{`name`: `a`, `adapt`: `at = sut.next(at, 0) % 4`}, "
                               "{`name`: `b`, `adapt`: `at = sut.next(at, 1) % 4`}, "
                               "{`name`: `c`, `condition`: `at == 3`}]";
    Maze maze;
    maze.keys = 2;
    const auto learnedAfter = [&](std::uint64_t steps, const std::string& before) {
        LocalRun run(fields, {.steps = steps, .learned = before}, &maze);
        CHECK(run.run());
        return run.explorer->strategy().learned();
    };
    const std::string learned = learnedAfter(300, "");
    REQUIRE_FALSE(learned.empty());
    // Large counts are capped as they are read.
    const std::string again = learnedAfter(0, learned);
    CHECK(again.size() > learned.size() * 9 / 10);
    CHECK(learnedAfter(0, again) == again);
    CHECK(learnedAfter(0, learned.substr(0, learned.size() / 2)).empty());
    for (std::size_t at = 0; at < learned.size(); ++at) {
        std::string damaged = learned;
        damaged[at] ^= 0x15;
        learnedAfter(30, damaged);
    }
}

} // namespace covey::test
