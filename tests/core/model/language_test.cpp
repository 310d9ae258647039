#include "core/base/files.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/model/agent/code_reader.h"
#include "core/model/language/compiler.h"
#include "core/model/language/nodes.h"
#include "core/model/language/operators.h"
#include "core/model/language/reference.h"
#include "core/model/value/value_text.h"
#include "tests/core/model/cases.h"
#include "tests/core/model/fake_host.h"
#include "tests/support/samples.h"

using namespace covey;
using Catch::Contains;

namespace {

std::string resultOf(const std::string& source)
{
    const Result<Value> value = evaluateExpression(source);
    return value ? toDisplay(*value) : "error: " + value.error().message.text();
}

test::CaseResult evaluateCase(const std::string& source)
{
    const Result<Value> value = evaluateExpression(source);
    return {resultOf(source), value ? std::nullopt : std::optional(value.error().span)};
}

/// Compiles and runs one statement. `span` is set if it fails.
std::string runStatement(std::string_view source, Environment& environment, Unit& unit, Frame& frame,
                         std::optional<Span>& span)
{
    const Rules rules{.statements = true, .effects = true, .assignsState = true, .measures = true};
    const Result<Line> line = compileLine(source, rules, environment, unit);
    if (!line) {
        span = line.error().span;
        return "refused: " + line.error().message.text();
    }
    try {
        return toSource(line->evaluate(frame));
    } catch (const EvaluationError& error) {
        span = error.span;
        return (error.fromTarget ? "target error: " : "error: ") + error.message.text();
    } catch (const RequestFailed& failed) {
        span = failed.span;
        constexpr std::array causes{"threw: ", "misused: ", "misbehaved: "};
        return causes.at(static_cast<std::size_t>(failed.fault.cause)) + failed.fault.message.text();
    } catch (const UnknownNeeded&) {
        return "unknown";
    }
}

/// Runs statements with " ;; " between them.
test::CaseResult runStatements(const std::string& statements)
{
    static const auto agent = test::agentWith(R"json(`target`: {`driver`: `fake`}, `constants`: {`LIMIT`: 3},
        `state`: {`n`: 0, `l`: [1, 2, 3], `m`: {`a`: 1, `deep`: {`list`: [7]}}, `big`: null, `unknown`: null},
        `definitions`: {`full`: `size(l) == LIMIT`, `twice(v)`: `v + v`}, `modes`: [{`name`: `on`}], `commands`: [])json");
    Environment environment = environmentOf(*agent);
    environment.names.emplace("broken", DefinitionBody{.body = parseExpression("x").value()});
    std::vector<Value> slots(64);
    std::ranges::transform(agent->state, slots.begin(), &NamedValue::value);
    slots[3] = Value::recordedHandle("big", 100, Handle::Nature::Integer);
    slots[4] = Value::unknown(0);
    test::FakeHost host;
    Frame frame{slots.data(), &host};
    Unit unit{.mostLocals = 8};
    test::CaseResult result;
    for (std::size_t at = 0, end = 0; at < statements.size() && !result.place; at = end + 4) {
        end = std::min(statements.find(" ;; ", at), statements.size());
        result.text = runStatement(statements.substr(at, end - at), environment, unit, frame, result.place);
        if (result.place) {
            result.place->offset += at;
        }
    }
    result.text += host.log;
    return result;
}

template <typename Text> std::string oneOf(Random& random, std::initializer_list<Text> choices)
{
    return choices.begin()[random.below(choices.size())];
}

} // namespace

TEST_CASE("each expression gives its value, or its error at its place")
{
    test::checkCases("expressions.txt", evaluateCase);
}

TEST_CASE("each statement changes the state and calls the target as documented")
{
    test::checkCases("statements.txt", runStatements);
}

TEST_CASE("every built-in is in the manual, and has a case")
{
    const auto textOf = [](const std::string& file) { return readFile(test::sourceRoot() + file).value(); };
    const std::string manual = textOf("/docs/language.md");
    const std::string folder = "/tests/core/model/cases/";
    const std::string cases
        = textOf(folder + "expressions.txt") + textOf(folder + "statements.txt") + textOf(folder + "agents.txt");
    for (const BuiltinHelp& builtin : builtinHelp()) {
        const std::string whole(builtin.name);
        const std::string last = whole.substr(whole.rfind('.') + 1);
        INFO(whole);
        CHECK(cases.find(whole + "(") != std::string::npos);
        CHECK((manual.find(last + "(") != std::string::npos || manual.find(last + "`") != std::string::npos));
    }
}

TEST_CASE("a specialised node agrees with the general one")
{
    rc::prop("operators on two ints", [](std::uint64_t seed) {
        Random random(seed);
        const auto number = [&] {
            return oneOf(random,
                         {"0", "1", "-1", "7", "-7", "4294967296", "9223372036854775807", "-9223372036854775808"});
        };
        const std::string a = number();
        const std::string b = number();
        const std::string start = "x = " + a + " ;; y = " + b + " ;; ";
        for (const auto& [symbol, function] : std::initializer_list<std::pair<const char*, Function>>{
                 {"+", add}, {"-", subtract}, {"*", multiply}, {"/", divide}, {"%", remainderOf}}) {
            const Value left = evaluateExpression(a).value();
            const Value right = evaluateExpression(b).value();
            const std::array operands{&left, &right};
            Frame frame;
            std::string general;
            try {
                general = toSource(function({frame, symbol, {}, operands}));
            } catch (const EvaluationError& error) {
                general = "error: " + error.message.text();
            }
            RC_ASSERT(runStatements(start + "x " + symbol + " y").text == general);
        }
        for (const std::string symbol : {"==", "!=", "<", "<=", ">", ">="}) {
            // Each of these ints is a different double.
            RC_ASSERT(runStatements(start + replaceAll("x ? y", "?", symbol)).text
                      == runStatements(start + replaceAll("double(x) ? double(y)", "?", symbol)).text);
        }
    });
    rc::prop("changing a list in place, against copying it", [](std::uint64_t seed) {
        Random random(seed);
        std::string inPlace = "copies = []";
        std::string copying = inPlace;
        for (int step = 0; step < 8; ++step) {
            const std::string change
                = oneOf(random,
                        {"@ + [#]", "[#] + @", "@ + [#, n]", "@ + @", "@.reverse()", "@.sort()", "@.without(#)",
                         "@.slice(size(@) / 2, size(@))", "@.slice(0, size(@) / 2)", "@ + [size(@)]", "@ + @.reverse()",
                         "# > 1 ? @ + [#] : @", "[#, n].fold(all, @, v, all + [v])"});
            const std::string value = replaceAll(change, "#", std::to_string(random.below(4)));
            const std::string keep = random.chance(0.3) ? " ;; copies += [l]" : "";
            inPlace += " ;; l = " + replaceAll(value, "@", "l") + keep;
            copying += " ;; l = " + replaceAll(value, "@", "l.map(v, v)") + replaceAll(keep, "[l]", "[[l, 0][0]] + []");
        }
        const test::CaseResult result = runStatements(inPlace + " ;; [l, copies]");
        RC_ASSERT(!result.place && result.text == runStatements(copying + " ;; [l, copies]").text);
    });
    rc::prop("sorting ints, against sorting by keys", [](const std::vector<std::int8_t>& numbers, bool isNearlySorted) {
        std::vector<Value> items;
        items.reserve(numbers.size());
        for (const std::int8_t number : numbers) {
            items.push_back(Value::integer(number));
        }
        if (isNearlySorted && !items.empty()) {
            std::ranges::sort(items.begin(), items.end() - 1, {}, &Value::asInt);
        }
        const std::array bindings{NamedValue{"l", Value::list(items)}};
        RC_ASSERT(evaluateExpression("l.sort() == l.sortBy(v, v)", bindings).value().asBool());
    });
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
