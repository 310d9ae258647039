#include "core/engine/explore/value_source.h"
#include "core/engine/shrink/shrinker.h"
#include "core/model/step/stepper.h"
#include "core/model/step/trace_chooser.h"
#include "core/model/value/value_text.h"
#include "tests/support/samples.h"

#include <algorithm>
#include <array>
#include <deque>
#include <set>

namespace covey::test {
namespace {

constexpr std::int64_t highestDraw = 3;

/// Five commands, each with one draw, over about 600 states. An invariant forbids a few of those.
std::string anyFaultyModel(std::uint64_t seed)
{
    constexpr std::array conditions{"true", "true", "a > b", "b != 2", "on", "!on", "a < 3", "size(items) > 0"};
    constexpr std::array changes{"a = (a + 1) % 5",
                                 "b = (b + 1) % 4",
                                 "if x == 2: a = (a + b) % 5",
                                 "if x == a: b = x",
                                 "on = !on",
                                 "on = x == b",
                                 "if size(items) < 3: items += [x % 2]",
                                 "items = items.without(1)",
                                 "if on: a = size(items)"};
    Random random(seed);
    const auto any = [&](const auto& texts) { return std::string(texts[random.below(texts.size())]); };
    std::string commands;
    for (int command = 0; command < 5; ++command) {
        commands += (command > 0 ? ", {`name`: `c" : "{`name`: `c") + std::to_string(command);
        commands += "`, `arrange`: `x = any.int(0, 3)`, `condition`: `" + (command > 0 ? any(conditions) : "true");
        commands += "`, `adapt`: [`" + any(changes);
        commands += "`, `" + any(changes) + "`]}";
    }
    std::string invariant = "a != " + std::to_string(2 + random.below(3));
    invariant += " || b != " + std::to_string(random.below(4));
    invariant += " || size(items) != " + std::to_string(random.below(4));
    return "`state`: {`a`: 0, `b`: 0, `on`: false, `items`: []}, `invariants`: `" + invariant + "`, `commands`: ["
        + commands + "]";
}

/// A pure model with a failure, on which traces are tried as a worker tries them.
class FaultyModel {
public:
    explicit FaultyModel(const std::string& fields)
        : m_agent(agentWith(fields))
    {
    }

    /// A random walk that fails. Its failure is the one that counts from then on.
    std::optional<Outcome> walkToFailure(std::uint64_t seed)
    {
        Random random(seed);
        ValueSource values(random, m_agent->drawSites.size());
        for (int walk = 0; walk < 20; ++walk) {
            JournalWriter journal;
            m_stepper.taps().journal = &journal;
            bool passed = m_stepper.reset(values);
            for (int step = 0; passed && step < 100 && !m_stepper.enabled().empty(); ++step) {
                passed = m_stepper.step(m_stepper.enabled()[random.below(m_stepper.enabled().size())], values);
            }
            m_stepper.taps().journal = nullptr;
            if (!passed) {
                m_failure = m_stepper.failure();
                return attempt(lastEpisodeOf(*m_agent, journal.bytes()));
            }
        }
        return std::nullopt;
    }

    Outcome attempt(const Trace& trace)
    {
        JournalWriter journal;
        m_stepper.taps().journal = &journal;
        TraceChooser resetDraws(trace.reset);
        bool passed = m_stepper.reset(resetDraws);
        Outcome outcome{.outlines = {hashOfState()}};
        for (auto step = trace.steps.begin(); passed && step != trace.steps.end(); ++step) {
            const CommandId command = *m_agent->findCommand(step->command);
            TraceChooser draws(step->draws);
            if (std::ranges::count(m_stepper.enabled(), command) > 0 && (passed = m_stepper.step(command, draws))) {
                outcome.outlines.push_back(hashOfState());
            }
        }
        m_stepper.taps().journal = nullptr;
        outcome.fails = !passed && m_stepper.failure().isSameAs(m_failure);
        outcome.ran = lastEpisodeOf(*m_agent, journal.bytes());
        return outcome;
    }

    Trace shrink(Outcome failing)
    {
        Shrinker shrinker(*m_agent, std::move(failing), [this](const Trace& candidate) { return attempt(candidate); });
        REQUIRE(shrinker.shrink());
        return shrinker.best();
    }

    /// Breadth first, over every command and every value of its one draw.
    std::size_t shortestFailure()
    {
        TraceChooser noDraws({});
        m_stepper.reset(noDraws);
        std::deque<std::pair<ModelState, std::size_t>> waiting{{m_stepper.save(), 0}};
        std::set<std::string> seen;
        for (; !waiting.empty(); waiting.pop_front()) {
            const auto [state, depth] = waiting.front();
            m_stepper.restore(state);
            for (const CommandId command : std::vector(m_stepper.enabled().begin(), m_stepper.enabled().end())) {
                for (std::int64_t x = 0; x <= highestDraw; ++x) {
                    const Choice choice{DrawKind::Int, Value::integer(x)};
                    TraceChooser draws({&choice, 1});
                    m_stepper.restore(state);
                    if (m_stepper.step(command, draws)) {
                        if (seen.insert(textOfState()).second) {
                            waiting.emplace_back(m_stepper.save(), depth + 1);
                        }
                    } else if (m_stepper.failure().isSameAs(m_failure)) {
                        return depth + 1;
                    }
                }
            }
        }
        return SIZE_MAX;
    }

    const Agent& agent() const { return *m_agent; }

private:
    std::string textOfState() const
    {
        std::string text;
        for (const Value& value : m_stepper.variables()) {
            text += toDisplay(value) + ";";
        }
        return text;
    }
    std::uint64_t hashOfState() const
    {
        std::uint64_t hash = 0;
        for (const Value& value : m_stepper.variables()) {
            hash = mix(hash) + (value.is(Kind::List) ? value.asList().size() : value.hash());
        }
        return hash;
    }

    std::shared_ptr<const Agent> m_agent;
    Stepper m_stepper{*m_agent, nullptr};
    Failure m_failure;
};

/// "put(1, 'a') get()"
std::string textOf(const Trace& trace)
{
    std::string text;
    for (const TraceStep& step : trace.steps) {
        text += (text.empty() ? "" : " ") + step.command + "(";
        for (const Choice& draw : step.draws) {
            text += (text.ends_with('(') ? "" : ", ") + toDisplay(draw.value);
        }
        text += ")";
    }
    return text;
}

bool canBeShrunkByOneChange(FaultyModel& model, const Trace& trace)
{
    for (std::size_t index = 0; index < trace.steps.size(); ++index) {
        Trace changed = trace;
        for (std::int64_t lower = 0; lower < trace.steps[index].draws[0].value.asInt(); ++lower) {
            changed.steps[index].draws[0].value = Value::integer(lower);
            if (model.attempt(changed).fails) {
                return true;
            }
        }
        changed.steps.erase(changed.steps.begin() + static_cast<std::ptrdiff_t>(index));
        if (model.attempt(changed).fails) {
            return true;
        }
    }
    return false;
}

} // namespace

TEST_CASE("a shrunk trace still fails, no single change simplifies it, and it is mostly the shortest there is")
{
    std::size_t failures = 0;
    std::size_t exact = 0;
    std::size_t stepsBefore = 0;
    std::size_t stepsAfter = 0;
    std::size_t stepsAtLeast = 0;
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        FaultyModel model(anyFaultyModel(seed));
        const std::optional<Outcome> failing = model.walkToFailure(seed);
        if (!failing) {
            continue;
        }
        const Trace shrunk = model.shrink(*failing);
        const std::size_t shortest = model.shortestFailure();
        CAPTURE(seed, textOf(shrunk));
        REQUIRE(model.attempt(shrunk).fails);
        REQUIRE_FALSE(canBeShrunkByOneChange(model, shrunk));
        REQUIRE(shrunk.steps.size() >= shortest);
        ++failures;
        exact += shrunk.steps.size() == shortest ? 1 : 0;
        stepsBefore += failing->ran.steps.size();
        stepsAfter += shrunk.steps.size();
        stepsAtLeast += shortest;
    }
    CAPTURE(failures, exact, stepsBefore, stepsAfter, stepsAtLeast);
    CHECK(failures >= 100);
    CHECK(stepsBefore >= 3 * stepsAtLeast);
    CHECK(exact * 100 >= failures * 70);
    CHECK(stepsAfter * 100 <= stepsAtLeast * 110);
}

TEST_CASE("each kind of value shrinks to the simplest that fails")
{
    const auto [draw, check, simplest] = GENERATE(table<std::string, std::string, std::string>({
        {"any.int(-1000000, 1000000)", "x < 4711", "4711"},
        {"any.int(-1000000, 1000000)", "x > -20", "-20"},
        {"any.int(-1000, 1000)", "x * x < 400", "20"},
        {"any.double(0.0, 1000.0)", "x < 17.5", "18.0"},
        {"any.double(0.1, 0.9)", "x < 0.3 || x > 0.39", "0.3"},
        {"any.bool()", "!x", "true"},
        {"any.string(0, 40)", "size(x) < 3", "'aaa'"},
        {"any.string(0, 40)", "!x.contains('q')", "'q'"},
        {"any.bytes(0, 40)", "size(x) < 2", "b'\\x00\\x00'"},
        {"any.of([5, 6, 7, 8])", "x < 7", "2"},
        {"any.list(0, 9, any.int(0, 9))", "!(7 in x)", "1, 7"},
    }));
    FaultyModel model("`commands`: [{`name`: `c`, `arrange`: `x = " + draw + "`, `assert`: `" + check + "`}]");
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        CAPTURE(draw, check, seed);
        CHECK(textOf(model.shrink(model.walkToFailure(seed).value())) == "c(" + simplest + ")");
    }
}

TEST_CASE("steps that can only go together are deleted from a long trace")
{
    FaultyModel model("`state`: {`pushes`: 0}, `commands`: [{`name`: `push`, `adapt`: `pushes += 1`}, "
                      "{`name`: `pop`, `adapt`: `pushes -= 1`}, {`name`: `check`, `assert`: `pushes != 2`}]");
    REQUIRE(model.walkToFailure(1));
    Trace trace{.steps = std::vector<TraceStep>(102, {"push"})};
    trace.steps.resize(202, {"pop"});
    trace.steps.push_back({"check"});
    // Without the states along the way, it cannot take a shortcut.
    const auto attempt = [&](const Trace& candidate) {
        const Outcome outcome = model.attempt(candidate);
        return Outcome{outcome.fails, outcome.ran};
    };
    Shrinker shrinker(model.agent(), attempt(trace), attempt);
    CHECK(shrinker.shrink());
    CHECK(textOf(shrinker.best()) == "push() push() check()");
}

TEST_CASE("when time runs out, the shrinker says so and still holds a failing trace")
{
    FaultyModel model("`state`: {`sum`: 0}, `invariants`: `sum < 200`, "
                      "`commands`: [{`name`: `add`, `adapt`: `sum += any.int(0, 20)`}]");
    const Outcome failing = model.walkToFailure(1).value();
    for (int allowed = 0; allowed < 30; ++allowed) {
        int left = allowed;
        Shrinker shrinker(model.agent(), failing, [&](const Trace& candidate) {
            return left-- > 0 ? std::optional(model.attempt(candidate)) : std::nullopt;
        });
        CHECK_FALSE(shrinker.shrink());
        CHECK(model.attempt(shrinker.best()).fails);
    }
}

} // namespace covey::test
