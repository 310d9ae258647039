#include "core/base/random.h"
#include "core/space/feasibility.h"
#include "core/step/stepper.h"
#include "core/value/value_text.h"
#include "tests/core/engine/samples.h"

#include <set>

using namespace covey;

namespace {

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

struct FixedChooser final : Chooser {
    Value choose(const Draw& /*draw*/) override { return Value::integer(answer); }
    std::int64_t answer = 0;
};

/// By running the real step function on every whole state.
std::vector<bool> infeasibleByBruteForce(const Agent& agent)
{
    const std::size_t size = agent.commands.size();
    std::vector<bool> infeasible(size * size, true);
    Stepper stepper(agent, nullptr);
    FixedChooser chooser;
    stepper.reset(chooser);
    std::set<std::string> seen;
    for (std::vector<ModelState> waiting{stepper.save()}; !waiting.empty();) {
        const ModelState state = waiting.back();
        waiting.pop_back();
        stepper.restore(state);
        for (const CommandId first : std::vector(stepper.enabled().begin(), stepper.enabled().end())) {
            for (chooser.answer = 0; chooser.answer < 3 && stepper.restore(state) && stepper.step(first, chooser);
                 ++chooser.answer) {
                std::ranges::for_each(stepper.enabled(),
                                      [&](CommandId second) { infeasible[first * size + second] = false; });
                if (seen.insert(toDisplay(Value::list(stepper.save().variables))).second) {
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
