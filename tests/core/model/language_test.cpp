#include "core/base/random.h"
#include "core/model/language/compiler.h"
#include "core/model/language/nodes.h"
#include "core/model/language/reference.h"
#include "core/model/value/value_text.h"
#include "tests/support/samples.h"

using namespace covey;
using Catch::Contains;

namespace {

std::string resultOf(const std::string& source)
{
    const Result<Value> value = evaluateExpression(source);
    return value ? toDisplay(*value) : "error: " + value.error().message.text();
}

std::string firstProblem(const std::string& fields)
{
    const AgentCheck check = test::checkFields(fields);
    return check.problems.empty() ? "none" : check.problems[0].message.text();
}

} // namespace

TEST_CASE("lists and maps have the functions that Covey adds to CEL")
{
    const auto [source, expected] = GENERATE(table<std::string, std::string>({
        {"[[3, 1].first(), [3, 1].last()]", "[3, 1]"},
        {"[1, 2, 3, 4].slice(1, 3).reverse()", "[3, 2]"},
        {"[[2, 3, 1].sort(), [1, 3, 2].sort(), ['b', 'a'].sort(), [2.5, 1].sort()]",
         "[[1, 2, 3], [1, 2, 3], ['a', 'b'], [1, 2.5]]"},
        {"['bb', 'c', 'aa'].sortBy(s, size(s))", "['c', 'bb', 'aa']"},
        {"[2, 1, 2.0, 1].distinct()", "[2, 1]"},
        {"[[1], 2, [[3]]].flatten()", "[1, 2, [3]]"},
        {"[[5, 6].indexOf(6), [5].indexOf(6)]", "[1, -1]"},
        {"[[1, 2, 1].without(1), [2].without(1)]", "[[2], [2]]"},
        {"[[].sum(), [1, 2].sum(), [0.5, 1.0].sum()]", "[0, 3, 1.5]"},
        {"lists.range(4).fold(all, [], n, [n] + all)", "[3, 2, 1, 0]"},
        {"cel.bind(m, {'b': 1, 'a': 2}, [m.keys(), m.values(), m.without('b'), m.without('c')])",
         "[['b', 'a'], [1, 2], {'a': 2}, {'b': 1, 'a': 2}]"},
        {"{'b': 1, 'a': 2}.transformMap(k, v, k + string(v))", "{'b': 'b1', 'a': 'a2'}"},
        {"[mean([1, 2, 6]), stddev([1, 3, 5]), percentile([1, 2, 3, 4, 5], 75)]", "[3.0, 2.0, 4.0]"},
        {"[].last()", "error: an empty list has no last item"},
        {"[1].slice(0, 2)", "error: a list of 1 has no slice from 0 to 2"},
        {"1 + 0.5", "error: '+' does not mix int and double; convert one with int() or double()"},
    }));
    CHECK(resultOf(source) == expected);
}

TEST_CASE("an expression past a limit is refused, and one at the limit is not")
{
    const auto chain = [](int operators) {
        std::string source = "0";
        for (int count = 0; count < operators; ++count) {
            source += " + 1";
        }
        return source;
    };
    CHECK(resultOf(chain(250)) == "250");
    CHECK_THAT(resultOf(chain(251)), Contains("nesting"));
    CHECK_THAT(resultOf(std::string(100'000, '!') + "true"), Contains("nesting"));
    CHECK_THAT(resultOf("lists.range(1000000000000)"), Contains("operations"));
    CHECK_THAT(resultOf("lists.range(1000000000) == [] || true"), Contains("operations"));
    CHECK_THAT(resultOf("lists.range(40).fold(text, 'ab', n, text + text)"), Contains("operations"));
    CHECK_THAT(resultOf("lists.range(100000).fold(inner, [], n, [inner])"), Contains("nesting"));
}

TEST_CASE("an operand that throws after it began its result lets go of that result once")
{
    struct Counted final : Handle {
        explicit Counted(int& destroyed)
            : count(destroyed)
        {
        }
        ~Counted() override { ++count; }
        std::string_view label() const override { return "counted"; }
        std::uint64_t identity() const override { return 1; }
        int& count;
    };
    struct HalfBuilt final : Node {
        using Node::Node;
        Value evaluate(Frame& frame) const override
        {
            Value result = frame.slots[0];
            if (result.is(Kind::Handle)) {
                throw EvaluationError{};
            }
            return result;
        }
    };
    int destroyed = 0;
    Value held = Value::makeHandle<Counted>(destroyed);
    {
        Frame frame{&held};
        Value scratch;
        CHECK_THROWS_AS(Operand(std::make_unique<HalfBuilt>(Span())).read(frame, scratch), EvaluationError);
    }
    CHECK(destroyed == 0);
    CHECK_THAT(resultOf("size({'a': 1, 'b': 1 / 0})"), Contains("division by zero"));
}

TEST_CASE("no text crashes the language")
{
    rc::prop("tokens and built-ins in any order give a value or a problem with its place", [](std::uint64_t seed) {
        Random random(seed);
        for (int round = 0; round < 30; ++round) {
            const BuiltinHelp& builtin = builtinHelp()[random.below(builtinHelp().size())];
            const auto argument = [&] { return toDisplay(test::anyValue(random.bits(), 1), 1000); };
            std::string source = (builtin.name.starts_with('.') ? argument() : "") + std::string(builtin.name) + "(";
            for (std::uint64_t left = random.below(4); left > 0; --left) {
                source += (random.chance(0.2) ? "v" : argument()) + (left > 1 ? ", " : "");
            }
            source
                += random.chance(0.9) ? ")" : std::array{"", "]", ") ?", ").", ")[0]", ") in", ")`"}[random.below(7)];
            const Result<Value> value = evaluateExpression(source);
            RC_ASSERT((value ? 0 : value.error().span.end()) <= source.size());
        }
    });
}

TEST_CASE("checking finds the mistakes that need no target")
{
    const std::string target = "`target`: {`driver`: `python`}, ";
    const auto [fields, expected] = GENERATE_COPY(table<std::string, std::string>({
        {"`commands`: [{`name`: `a`, `act`: [`y = x`, `x = 1`]}]", "unknown name 'x'"},
        {"`commands`: [{`name`: `a`, `act`: `n += 1`}]", "unknown name 'n'"},
        {"`commands`: [{`name`: `a`, `act`: `sut.f()`}]", "needs a target"},
        {"`commands`: [{`name`: `a`, `act`: `any.int(1)`}]", "any.int(low, high)"},
        {"`commands`: [{`name`: `a`, `condition`: `true and true`}]", "write '&&'"},
        {"`definitions`: {`f(n)`: `g`, `g`: `f(1)`}, `commands`: [{`name`: `a`}]", "in terms of itself"},
        {"`definitions`: {`coin`: `any.bool()`}, `commands`: [{`name`: `a`, `condition`: `coin`}]", "must be pure"},
        {"`definitions`: {`f`: `x`}, `commands`: [{`name`: `a`, `act`: [`x = 1`, `f`]}]", "unknown name 'x'"},
        {"`state`: {`n`: 0}, `constants`: {`n`: 1}, `commands`: [{`name`: `a`}]", "already"},
        {"`modes`: [{`name`: `m`}], `commands`: [{`name`: `a`, `adapt`: `mode = 'm'`}]", "'to'"},
        {"`commands`: [{`name`: `a`, `timing`: {`expect`: `proportional`}}]", "needs 'to'"},
        {"`commands`: [{`name`: `a`, `assert`: `millis('a') == []`}]", "afterwards"},
        {"`purpose`: {`goals`: [{`cover`: `paris`}]}, `commands`: [{`name`: `a`}]", "did you mean 'pairs'"},
        {target + "`state`: {`m`: []}, `commands`: [{`name`: `a`, `act`: `m.append(1)`}]", "unknown function 'append'"},
        {target + "`state`: {`m`: [0]}, `commands`: [{`name`: `a`, `act`: `m[0] = 1`}]", "'m' is state"},
        {target
             + "`state`: {`m`: null}, `reset`: `m = sut.f()`, `commands`: [{`name`: `a`, `act`: [`m[0] = 1`, "
               "`m.append(1)`]}]",
         "none"},
    }));
    CHECK_THAT(firstProblem(fields), Contains(expected));
}

TEST_CASE("definitions that double at each level are refused, not written out")
{
    std::string definitions = "`d0`: `1`";
    for (int level = 1; level < 60; ++level) {
        const std::string below = "d" + std::to_string(level - 1);
        definitions.append(", `d" + std::to_string(level) + "`: `")
            .append(below)
            .append(" + ")
            .append(below)
            .append("`");
    }
    CHECK_THAT(firstProblem("`definitions`: {" + definitions + "}, `commands`: [{`name`: `a`}]"),
               Contains("written out"));
}
