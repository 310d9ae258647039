#include "core/base/random.h"
#include "core/engine/states/ranges/interval.h"
#include "core/engine/states/ranges/rule_out_pairs.h"
#include "core/engine/states/survey.h"
#include "core/model/step/stepper.h"
#include "core/model/value/value_text.h"
#include "tests/support/samples.h"

#include <deque>
#include <set>

using namespace covey;

namespace {

Feasibility findFeasibility(const Agent& agent, std::size_t stateLimit = modelStateLimit)
{
    return surveyModel(agent, stateLimit, true).feasibility;
}

/// Commands over two small numbers, a bounded list and a flag, with at most one draw each.
std::string anyModel(std::uint64_t seed)
{
    constexpr std::array conditions{"true",
                                    "a == 0",
                                    "a > b",
                                    "b != 2",
                                    "on",
                                    "!on && a < 2",
                                    "size(items) > 0",
                                    "size(items) == 2",
                                    "1 in items",
                                    "size(items) > 0 && items.last() == a"};
    constexpr std::array changes{"a = (a + 1) % 3",
                                 "b = a",
                                 "b = x",
                                 "on = !on",
                                 "on = x == b",
                                 "if size(items) < 2: items += [x]",
                                 "items = items.without(a)",
                                 "items = []",
                                 "if on: a = size(items)"};
    Random random(seed);
    std::string commands = "{`name`: `idle`}";
    for (int command = 0; command < 5; ++command) {
        commands += ", {`name`: `c" + std::to_string(command) + "`, `condition`: `"
            + conditions[random.below(conditions.size())] + "`, `arrange`: `x = any.int(0, 2)`, `adapt`: [`"
            + changes[random.below(changes.size())] + "`, `" + changes[random.below(changes.size())] + "`]}";
    }
    return "`state`: {`a`: 0, `b`: 0, `on`: false, `items`: []}, `commands`: [" + commands + "]";
}

/// Over counters, containers and a text that all grow without end.
std::string anyEndlessModel(std::uint64_t seed)
{
    constexpr std::array tests{"a == 0",
                               "a > b",
                               "a <= b",
                               "a - b == 1",
                               "b != 2",
                               "a % 2 == 0",
                               "a < -1",
                               "b >= 3",
                               "on",
                               "on == (a > 0)",
                               "size(items) > 0",
                               "items == []",
                               "size(items) == a",
                               "items.size() < 3",
                               "1 in items",
                               "items.exists(a, a > b)",
                               "holdsAbove(a)",
                               "items.exists(v, holdsAbove(v))",
                               "items.last() == a || items == []",
                               "size(items.filter(v, v == 1)) > 0",
                               "size(keys) == 1",
                               "keys == {}",
                               "0 in keys",
                               "keys[0] > 0 && 0 in keys",
                               "box.n > 0",
                               "box['n'] == 2",
                               "size(box.log) == 0",
                               "size(box) == 2",
                               "word == ''",
                               "word == 'x'",
                               "size(word) > 1",
                               "loose == null",
                               "loose == 1",
                               "loose == 1.0",
                               "loose == [1]",
                               "mode == 'day'",
                               "(on ? a : b) == 1"};
    constexpr std::array changes{"a += 1",
                                 "a -= x",
                                 "a = 0",
                                 "b = a",
                                 "b += x",
                                 "b = -b",
                                 "a = a * x - b",
                                 "a = (a + 1) % 3",
                                 "b = a / (x - 3)",
                                 "b = a / (x + 1)",
                                 "a = math.least(a + 1, 3)",
                                 "b = math.greatest(b - 1, 0)",
                                 "a = size(items)",
                                 "on = !on",
                                 "on = x == b",
                                 "on = a > b || on",
                                 "x = a",
                                 "items += [x]",
                                 "items = items + items",
                                 "items = []",
                                 "items = items.without(x)",
                                 "items = items.distinct()",
                                 "items = items.map(a, a + 1)",
                                 "items = keys.keys()",
                                 "if items != []: items = items.slice(1, size(items))",
                                 "if size(items) > 0: items[0] = x",
                                 "keys[x] = a",
                                 "keys[0] = 0",
                                 "keys[0u] = 1",
                                 "keys = keys.without(x)",
                                 "box.n += 1",
                                 "box[x == 0 ? 'n' : 'm'] = 0",
                                 "box.log += [x]",
                                 "box = {'n': 2, 'log': []}",
                                 "word += 'x'",
                                 "word = x == 0 ? '' : 'y'",
                                 "loose = null",
                                 "loose = x",
                                 "loose = 1.0",
                                 "loose = items",
                                 "b = items.fold(a, a, v, a + v)"};
    Random random(seed);
    // Few of each, so that they meet.
    const auto some = [&](const auto& all) {
        std::vector<std::string> few(random.below(8) + 2);
        const std::size_t around = random.below(all.size());
        std::ranges::generate(
            few, [&] { return all[(around + random.below(random.chance(0.7) ? 8 : all.size())) % all.size()]; });
        return few;
    };
    const std::vector<std::string> someTests = some(tests);
    const auto test
        = [&] { return (random.chance(0.4) ? "!(" : "(") + someTests[random.below(someTests.size())] + ")"; };
    const auto change
        = [&] { return (random.chance(0.2) ? "if " + test() + ": " : "") + changes[random.below(changes.size())]; };
    std::string commands = "{`name`: `idle`, `to`: `day`}";
    for (int command = 0; command < 7; ++command) {
        const std::string joint = random.chance(0.6) ? "" : random.chance(0.5) ? " && " : " || ";
        commands += ", {`name`: `c" + std::to_string(command) + "`, `condition`: `" + test()
            + (joint.empty() ? "" : joint + test()) + (random.chance(0.2) ? "`, `to`: `night" : "")
            + (random.chance(0.1) ? "`, `from`: `night" : "") + "`, `arrange`: `x = any.int(0, 2)`, `adapt`: [`"
            + change() + "`, `" + change() + "`]}";
    }
    return "`state`: {`a`: 0, `b`: 0, `on`: false, `items`: [], `keys`: {}, `box`: {`n`: 0, `log`: []}, `word`: ``, "
           "`loose`: null}, `definitions`: {`holdsAbove(low)`: `items.exists(v, v > low)`}, "
           "`modes`: [{`name`: `day`}, {`name`: `night`}], `commands`: ["
        + commands + "]";
}

std::vector<std::string> infeasibleNames(const Agent& agent, const Feasibility& feasibility)
{
    std::vector<std::string> names;
    const std::size_t size = agent.commands.size();
    for (std::size_t pair = 0; pair < size * size; ++pair) {
        if (feasibility.infeasiblePairs[pair]) {
            names.push_back(agent.commands[pair / size].name + " " + agent.commands[pair % size].name);
        }
    }
    return names;
}

struct FixedChooser final : Chooser {
    Value choose(const Draw& /*draw*/) override { return Value::integer(answer); }
    std::int64_t answer = 0;
};

/// By running the real step function on every whole state, or on the nearest.
std::vector<bool> infeasibleByBruteForce(const Agent& agent, std::size_t mostStates = SIZE_MAX)
{
    const std::size_t size = agent.commands.size();
    std::vector<bool> infeasible(size * size, true);
    Stepper stepper(agent, nullptr);
    FixedChooser chooser;
    stepper.reset(chooser);
    std::set<std::string> seen;
    for (std::deque<ModelState> waiting{stepper.save()}; !waiting.empty() && seen.size() < mostStates;) {
        const ModelState state = waiting.front();
        waiting.pop_front();
        stepper.restore(state);
        for (const CommandId first : std::vector(stepper.enabled().begin(), stepper.enabled().end())) {
            for (chooser.answer = 0; chooser.answer < 3 && stepper.restore(state) && stepper.step(first, chooser);
                 ++chooser.answer) {
                std::ranges::for_each(stepper.enabled(),
                                      [&](CommandId second) { infeasible[first * size + second] = false; });
                if (seen.insert(toDisplay(Value::list(stepper.save().variables)) + std::to_string(stepper.mode()))
                        .second) {
                    waiting.push_back(stepper.save());
                }
            }
        }
    }
    return infeasible;
}

} // namespace

TEST_CASE("leaving values out of the model changes no answer")
{
    rc::prop("the infeasible pairs are those that brute force finds", [](std::uint64_t seed) {
        const auto agent = test::checkFields(anyModel(seed)).agent;
        const Feasibility feasibility = findFeasibility(*agent);
        RC_ASSERT(feasibility.exact);
        RC_ASSERT(feasibility.infeasiblePairs == infeasibleByBruteForce(*agent));
    });
    rc::prop("and a search that is cut short rules out no pair that can happen", [](std::uint64_t seed) {
        const auto agent = test::checkFields(anyModel(seed)).agent;
        RC_ASSERT(std::ranges::equal(findFeasibility(*agent, 2).infeasiblePairs, infeasibleByBruteForce(*agent),
                                     std::less_equal<bool>()));
    });
}

TEST_CASE("following ranges rules out no pair that can happen")
{
    std::size_t ruledOutInAll = 0;
    rc::prop("in models without a bound", [&] {
        const auto agent
            = test::checkFields(anyEndlessModel(*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()))).agent;
        RC_ASSERT(agent != nullptr);
        const std::vector<bool> unmet = infeasibleByBruteForce(*agent, 500);
        const std::vector<bool> ruledOut = ruleOutPairs(*agent, std::vector(unmet.size(), true));
        RC_ASSERT(std::ranges::equal(ruledOut, unmet, std::less_equal<bool>()));
        ruledOutInAll += std::ranges::count(ruledOut, true);
    });
    CHECK(ruledOutInAll > 500);
}

TEST_CASE("a range holds every result")
{
    rc::prop("of any two ints within the operands' ranges",
             [](std::int32_t a, std::int32_t b, std::uint8_t less, std::uint8_t more) {
                 const auto around = [&](std::int64_t number) {
                     return Interval{less % 4 == 0 ? -HUGE_VAL : static_cast<double>(number - less),
                                     more % 4 == 0 ? HUGE_VAL : static_cast<double>(number + more)};
                 };
                 RC_PRE(b != 0);
                 const std::int64_t wide = a;
                 for (const auto& [symbol, result] :
                      {std::pair('+', wide + b), {'-', wide - b}, {'*', wide * b}, {'/', wide / b}, {'%', wide % b}}) {
                     RC_ASSERT(calculated(around(a), symbol, around(b)).holds(Interval::of(result)));
                 }
             });
}

TEST_CASE("the pairs of a model without a bound are exact")
{
    const auto [state, add, take, isEmpty] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {"`s`: []", "`s += [any.int(0, 9)]`", "`s = s.slice(0, size(s) - 1)`", "size(s) == 0"},
        {"`s`: []", "`s = [any.double(0.0, 1.0)] + s`", "`s = s.slice(1, s.size())`", "s == []"},
        {"`s`: 0", "`s += any.int(1, 1000000)`", "`s -= 1`", "s == 0"},
        {"`s`: {}, `n`: 0", "`s[n] = 1`, `n += 1`", "`s = s.without(s.keys()[0])`", "size(s) < 1"},
        {"`s`: {`items`: [], `n`: 0}", "`s.items += [1]`, `s.n += 1`", "`s.items = s.items.slice(1, size(s.items))`",
         "size(s.items) == 0"},
        {"`s`: ``", "`s += 'x'`", "`s = s.substring(1)`", "s == ''"},
    }));
    CAPTURE(add);
    const auto agent
        = test::agentWith("`state`: {" + state + "}, `definitions`: {`empty`: `" + isEmpty
                          + "`}, `commands`: ["
                            "{`name`: `add`, `adapt`: ["
                          + add + "]}, {`name`: `take`, `condition`: `!empty`, `adapt`: [" + take
                          + "]}, "
                            "{`name`: `peek`, `condition`: `!empty`}, {`name`: `miss`, `condition`: `empty`}]");
    CHECK(infeasibleNames(*agent, findFeasibility(*agent, 2000))
          == std::vector<std::string>{"add miss", "peek miss", "miss take", "miss peek"});
}

TEST_CASE("what goes together in a model without a bound is kept together")
{
    const auto agent = test::agentWith(R"(`state`: {`n`: 0, `open`: false}, `commands`: [
        {`name`: `open`, `condition`: `!open`, `adapt`: `open = true`},
        {`name`: `write`, `condition`: `open`, `adapt`: `n += 1`},
        {`name`: `close`, `condition`: `n > 0`, `adapt`: [`open = false`, `n = 0`]},
        {`name`: `leak`, `condition`: `n > 0 && !open`}])");
    const Feasibility feasibility = findFeasibility(*agent, 2000);
    CHECK(feasibility.exact);
    CHECK(feasibility.infeasiblePairs == infeasibleByBruteForce(*agent, 100));
    CHECK(feasibility.deadCommands == std::vector<CommandId>{3});
}

TEST_CASE("a deque has one state for each size")
{
    const Feasibility feasibility
        = findFeasibility(*test::agentWith(R"(`state`: {`model`: [], `serial`: 0}, `commands`: [
        {`name`: `push`, `condition`: `size(model) < 8`, `adapt`: [`model += [any.int(-9, 9) + serial]`, `serial += 1`]},
        {`name`: `pop`, `condition`: `size(model) > 0`, `adapt`: `model = model.slice(0, size(model) - 1)`},
        {`name`: `pop_empty`, `condition`: `size(model) == 0`}])"));
    CHECK(feasibility.exact);
    CHECK(feasibility.searchedStates == 9);
    CHECK(std::ranges::count(feasibility.infeasiblePairs, true) == 2);
}

TEST_CASE("what the target decides is not ruled out")
{
    const Feasibility feasibility
        = findFeasibility(*test::agentWith(R"(`target`: {`driver`: `python`}, `state`: {`open`: false}, `commands`: [
        {`name`: `knock`, `adapt`: `open = sut.knock()`},
        {`name`: `enter`, `condition`: `open`, `adapt`: `open = false`}])"));
    CHECK_FALSE(feasibility.exact);
    CHECK(feasibility.infeasiblePairs == std::vector{false, false, false, true});
}
