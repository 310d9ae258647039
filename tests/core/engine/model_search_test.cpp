// The searches of a model, each against a plain search of whole states with the Stepper.
#include "core/base/text.h"
#include "core/engine/explore/value_source.h"
#include "core/engine/states/check_model.h"
#include "core/engine/states/draw_enumerator.h"
#include "core/engine/states/seek.h"
#include "core/model/step/trace_player.h"
#include "core/model/value/value_text.h"
#include "tests/support/samples.h"

#include <set>

using namespace covey;

namespace {

/// Each command draws one `x`. There are modes, and there may be an invariant, a commitment and a limit.
std::shared_ptr<const Agent> anyCheckedModel(std::uint64_t seed)
{
    Random random(seed);
    const auto oneOf = [&](std::initializer_list<const char*> texts) -> std::string {
        return texts.begin()[random.below(texts.size())];
    };
    const auto condition = [&] {
        return oneOf({"a < 2", "a > 0", "row[0] == 0", "row[a] == 1", "size(q) < 2", "q != []", "mode == 'day'"});
    };
    const auto change = [&] {
        return oneOf({"a = (a + 1) % 3", "a = x % 3", "row[a] = 1 - row[a]", "row[2] = x % 2", "q = []",
                      "if size(q) < 2: q += [x % 2]", "if x == 283: row[1] = 1"});
    };
    std::vector<std::string> commands;
    for (int command = 0; command < 4; ++command) {
        const std::string guard = "`condition`: `" + condition() + "`, " + oneOf({"", "", "", "`from`: `night`, "});
        commands.push_back("{`name`: `c" + std::to_string(command) + "`, " + (command == 0 ? "" : guard)
                           + oneOf({"", "", "`to`: `day`, ", "`to`: `night`, "}) + "`arrange`: `x = any.int(0, "
                           + (command == 3 && random.chance(0.15) ? "300" : oneOf({"1", "2", "a"})) + ")`, `assert`: `"
                           + (random.chance(0.1) ? "x != 1 || size(q) < 2" : "x >= 0") + "`, `adapt`: [`" + change()
                           + "`, `" + change() + "`]}");
    }
    if (random.chance(0.3)) {
        // So that there can be dead ends.
        commands[0].insert(1, "`condition`: `a < 2`, ");
    }
    std::string fields = "`state`: {`a`: 0, `row`: [0, 0, 0], `q`: []}, `commands`: [" + join(commands, ", ")
        + "], `modes`: [{`name`: `day`}, {`name`: `night`, `assert`: `" + oneOf({"a < 3", "a < 3", "q != [1, 1]"})
        + "`}]";
    if (random.chance(0.3)) {
        fields += ", `invariants`: `" + oneOf({"row.sum() < 3", "row[1] == 0 || a < 2", "4 / (2 - size(q)) > 0"}) + "`";
    }
    if (random.chance(0.4)) {
        fields += ", `commitments`: [{`when`: `a == 2`, `then`: `" + condition()
            + "`, `within`: " + oneOf({"0", "2", "5"}) + oneOf({"", ", `unless`: `mode == 'night'`"}) + "}]";
    }
    if (random.chance(0.3)) {
        fields += ", `purpose`: {`goals`: [{`maximize`: `"
            + oneOf({"a + size(q)", "a == 0 ? null : row.sum() + a", "0.0 / double(2 - size(q))"})
            + "`, `fail_beyond`: 3}]}";
    }
    return test::agentWith(fields);
}

struct BruteForce {
    std::uint64_t states = 0;
    std::uint64_t transitions = 0;
    std::uint64_t deadEnds = 0;
    /// In steps.
    std::optional<std::size_t> shortestFailure;
    std::optional<std::size_t> shortestToGoal;
};

/// Ends at the first failure. It has its own loop over the draw, whose range it learns from a preview.
BruteForce bruteForce(const Agent& agent, const Line* goal = nullptr)
{
    Stepper stepper(agent, nullptr);
    TraceChooser simplest({});
    if (!stepper.reset(simplest)) {
        return {.shortestFailure = 0};
    }
    BruteForce found;
    std::set<std::string> seen;
    std::vector<ModelState> next;
    const auto arrive = [&](std::size_t depth) {
        const ModelState state = stepper.save();
        const std::string key = toDisplay(Value::list(state.variables)) + std::to_string(state.mode) + " "
            + std::to_string(state.clocks.empty() ? 0 : state.clocks[0]);
        if (seen.insert(key).second) {
            next.push_back(state);
            ++found.states;
            found.deadEnds += stepper.enabled().empty() ? 1 : 0;
        }
        if (goal != nullptr && !found.shortestToGoal && stepper.query(*goal) == Value::boolean(true)) {
            found.shortestToGoal = depth;
        }
    };
    arrive(0);
    for (std::size_t depth = 1; !next.empty(); ++depth) {
        for (const ModelState& state : std::exchange(next, {})) {
            for (CommandId command = 0; command < agent.commands.size(); ++command) {
                stepper.restore(state);
                const std::int64_t high
                    = stepper.isEnabled(command) ? stepper.previewDraws(command, simplest)[0].high.asInt() : -1;
                for (std::int64_t x = 0; x <= high; ++x, ++found.transitions) {
                    const Choice choice{DrawKind::Int, Value::integer(x)};
                    TraceChooser chooser({&choice, 1});
                    if (!stepper.restore(state) || !stepper.step(command, chooser)) {
                        found.shortestFailure = depth;
                        return found;
                    }
                    arrive(depth);
                }
            }
        }
    }
    return found;
}

/// A broken assertion of a mode, invariant, commitment or limit is one, whichever command led to it.
std::string issueOf(const Failure& failure)
{
    return std::string(failureKindName(failure.kind)) + " " + failure.cause;
}

} // namespace

TEST_CASE("verifying counts what brute force counts, and fails at the same depth")
{
    std::array<int, 2> verdicts{};
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const auto agent = anyCheckedModel(seed);
        CAPTURE(seed, agent->source.text);
        const BruteForce expected = bruteForce(*agent);
        const ModelCheck check = checkModel(*agent, {.threads = 1});
        ++verdicts[expected.shortestFailure ? 1 : 0];
        REQUIRE(check.counterexamples.size() == (expected.shortestFailure ? 1U : 0U));
        if (expected.shortestFailure) {
            Stepper stepper(*agent, nullptr);
            TracePlayer player(stepper, check.counterexamples[0]);
            REQUIRE((!player.play(stepper) && player.isAtEnd()));
            REQUIRE(check.counterexamples[0].steps.size() == *expected.shortestFailure);
        } else {
            const SearchStatistics& counted = check.statistics;
            REQUIRE(std::vector{counted.states, counted.transitions, counted.deadEnds}
                    == std::vector{expected.states, expected.transitions, expected.deadEnds});
        }
    }
    CHECK(std::ranges::min(verdicts) >= 40);
}

TEST_CASE("whatever failure random walks meet, verifying finds too")
{
    std::set<FailureKind> kinds;
    for (std::uint64_t seed = 200; seed < 320; ++seed) {
        const auto agent = anyCheckedModel(seed);
        CAPTURE(seed, agent->source.text);
        Stepper stepper(*agent, nullptr);
        std::set<std::string> verified;
        for (const Trace& trace : checkModel(*agent, {.scope = {.keepGoing = true}, .threads = 1}).counterexamples) {
            REQUIRE_FALSE(TracePlayer(stepper, trace).play(stepper));
            verified.insert(issueOf(stepper.failure()));
        }
        Random random(seed);
        ValueSource values(random, agent->drawSites.size());
        for (int walk = 0; walk < 20; ++walk) {
            bool passed = stepper.reset(values);
            for (int step = 0; passed && step < 30 && !stepper.enabled().empty(); ++step) {
                passed = stepper.step(stepper.enabled()[random.below(stepper.enabled().size())], values);
            }
            if (!passed) {
                kinds.insert(stepper.failure().kind);
                REQUIRE(verified.count(issueOf(stepper.failure())) == 1);
            }
        }
    }
    CHECK(kinds
          == std::set{FailureKind::Assertion, FailureKind::Invariant, FailureKind::Commitment, FailureKind::Quality,
                      FailureKind::OutOfOrder});
}

TEST_CASE("a way to a goal is as short as brute force finds, and its plan plays to the goal")
{
    int reached = 0;
    for (std::uint64_t seed = 400; seed < 520; ++seed) {
        const auto agent = anyCheckedModel(seed);
        CAPTURE(seed, agent->source.text);
        const Code goal{compileQuery(*agent, "[row[2], a].all(v, v == 1)").value()};
        const BruteForce expected = bruteForce(*agent, goal.data());
        // The search for a goal checks nothing, and tries a wide draw at its boundaries.
        if (expected.shortestFailure || agent->source.text.find("300") != std::string::npos) {
            continue;
        }
        const std::optional<Plan> plan = seekGoal(*agent, goal, std::vector<bool>(agent->commands.size()));
        REQUIRE((plan ? std::optional(plan->steps.size()) : std::nullopt) == expected.shortestToGoal);
        if (plan) {
            const ExpandedPlan expanded = expandPlan(*agent, *plan);
            Stepper stepper(*agent, nullptr);
            TracePlayer player(stepper, expanded.trace);
            REQUIRE((player.play(stepper) && player.isAtEnd() && !player.deviation()));
            REQUIRE((stepper.query(goal[0]) == Value::boolean(true)));
            REQUIRE((stepper.save().variables == expanded.states.back().variables));
            ++reached;
        }
    }
    CHECK(reached >= 10);
}

TEST_CASE("a search with a higher limit on draws tries all that one with a lower limit does")
{
    const auto tried = [](DrawLimit limit, const Draw& draw) {
        std::vector<std::int64_t> values;
        DrawEnumerator draws(limit);
        draws.forEachCombination([&] { return values.push_back(draws.choose(draw).asInt()), true; });
        return values;
    };
    const auto [low, high, counts] = GENERATE(table<std::int64_t, std::int64_t, std::vector<std::size_t>>({
        {1, 256, {256, 256, 256}},
        {1, 257, {5, 257, 257}},
        {-9, 4087, {8, 8, 4097}},
        {1, 1'000'001, {5, 5, 5}},
        {INT64_MIN, INT64_MAX, {7, 7, 7}},
    }));
    const Draw draw{.low = low, .high = high};
    const std::array all{tried(DrawLimit::Narrow, draw), tried(DrawLimit::Survey, draw), tried(DrawLimit::Full, draw)};
    CHECK(std::vector{all[0].size(), all[1].size(), all[2].size()} == counts);
    CHECK((std::ranges::includes(all[1], all[0]) && std::ranges::includes(all[2], all[1])));
}
