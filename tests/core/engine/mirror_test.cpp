#include "core/engine/mirror/compare_answers.h"
#include "core/engine/mirror/mirror_values.h"
#include "core/model/value/value_text.h"
#include "tests/support/samples.h"

namespace covey::test {
namespace {

struct Compared {
    std::optional<Mismatch> mismatch;
    std::vector<std::string> varied;
};

Compared compared(const Value& ours, const Value& other, const Value& twin)
{
    Aliases aliases({});
    Compared result;
    const AnswerComparison comparison{aliases, [](const std::string&) { return false; },
                                      [&](const std::string& place) { result.varied.push_back(place); }};
    result.mismatch = comparison.firstMismatch(ours, other, twin);
    return result;
}

TEST_CASE("a value crosses to a companion unchanged")
{
    rc::prop("and a tuple stays one", [](std::uint64_t seed, bool isTuple) {
        Value value = Value::list({anyValue(seed)});
        value.markAlternate(isTuple);
        ByteWriter out;
        writeMirrored(out, value, {}, true);
        ByteReader in(out.view());
        const Value read = readMirrored(in);
        RC_ASSERT(in.ok() && in.atEnd());
        RC_ASSERT(toSource(read) == toSource(value));
        RC_ASSERT(read.isAlternate() == isTuple);
        RC_ASSERT(pairIfSame(value, read));
    });
}

TEST_CASE("answers differ only where the companions agree")
{
    rc::prop("two unequal values differ", [](std::uint64_t a, std::uint64_t b) {
        RC_PRE(anyValue(a) != anyValue(b));
        RC_ASSERT(compared(anyValue(a), anyValue(b), anyValue(b)).mismatch.has_value());
    });
    rc::prop("an answer that the twin shares does not", [](std::uint64_t a, std::uint64_t b) {
        RC_PRE(anyValue(a) != anyValue(b));
        const Compared result = compared(anyValue(a), anyValue(b), anyValue(a));
        RC_ASSERT(!result.mismatch && !result.varied.empty());
    });
    rc::prop("a field that varies hides no other", [](std::uint64_t seed) {
        const auto answer = [&](int stamp, int size) {
            return Value::record(
                {{"stamp", Value::integer(stamp)}, {"rest", anyValue(seed)}, {"size", Value::integer(size)}});
        };
        const Compared result = compared(answer(1, 7), answer(2, 8), answer(3, 8));
        RC_ASSERT(result.mismatch && result.mismatch->path == ".size");
        RC_ASSERT(result.varied == std::vector<std::string>{".stamp"});
    });
}

TEST_CASE("an alias stands for whole words, and is put in once")
{
    Aliases aliases({{"/repo", "/export/repo", "/twin/repo"}});
    aliases.learn(Value::integer(1234), Value::integer(5678), Value::integer(9999));
    aliases.learn(Value::integer(1), Value::integer(2), Value::integer(3));
    const Value ours = Value::string("/repo/1234 /repository 12345 1");
    const Value theirs = aliases.toTheirs(ours, Companion::Other);
    CHECK(theirs.asText() == "/export/repo/5678 /repository 12345 1");
    CHECK(aliases.toOurs(theirs, Companion::Other) == ours);
    CHECK(aliases.toTheirs(Value::integer(1234), Companion::Twin) == Value::integer(9999));
    CHECK(aliases.toTheirs(Value::integer(1), Companion::Twin) == Value::integer(1));
}

} // namespace
} // namespace covey::test
