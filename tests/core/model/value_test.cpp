#include "core/base/statistics/time_histogram.h"
#include "core/base/text.h"
#include "core/model/language/compiler.h"
#include "core/model/value/value_bytes.h"
#include "core/model/value/value_text.h"
#include "tests/support/samples.h"

#include <deque>

using namespace covey;

TEST_CASE("a value survives each of its written forms")
{
    rc::prop("the stored form, which can also be skipped", [](std::uint64_t seed) {
        const Value value = test::anyValue(seed);
        ByteWriter out;
        writeValue(out, value);
        ByteReader read(out.view());
        ByteReader skipped(out.view());
        skipValue(skipped);
        const Value back = readValue(read);
        RC_ASSERT(back == value && back.kind() == value.kind() && back.hash() == value.hash());
        RC_ASSERT(read.atEnd() && read.ok() && skipped.atEnd() && skipped.ok());
    });
    rc::prop("what is displayed is CEL for the same value", [](std::uint64_t seed) {
        const Value value = test::anyValue(seed);
        RC_ASSERT(evaluateExpression(toSource(value)).value() == value);
    });
    rc::prop("a stored form that is cut short is refused", [](std::uint64_t seed) {
        ByteWriter out;
        writeValue(out, test::anyValue(seed));
        ByteReader in(out.view().substr(0, seed % out.size()));
        readValue(in);
        RC_ASSERT(!in.ok());
    });
}

TEST_CASE("the stored form of each kind never changes, since histories hold it")
{
    const auto of = [](const char* source) { return evaluateExpression(source).value(); };
    const std::vector<std::pair<Value, std::vector<int>>> forms{
        {of("[null, false, true]"), {11, 3, 0, 1, 15}},
        {of("[0, -48, 191, -49, 192]"), {11, 5, 64, 16, 255, 2, 97, 2, 128, 3}},
        {of("1u"), {3, 1}},
        {of("2.0"), {4, 64}},
        {of("timestamp(1)"), {5, 2, 0}},
        {of("duration('1.000000005s')"), {6, 2, 5}},
        {of("string"), {7, 9}},
        {Value::unknown(7), {8, 7}},
        {of("{'é': b'a'}"), {12, 1, 9, 2, 0xC3, 0xA9, 10, 1, 'a'}},
        {Value::recordedHandle("h", 5), {13, 1, 'h', 5}},
        {Value::recordedHandle("h", 5, Handle::Nature::Integer), {14, 2, 1, 'h', 5}},
    };
    for (const auto& [value, numbers] : forms) {
        INFO(toDisplay(value));
        const std::string bytes(numbers.begin(), numbers.end());
        ByteWriter out;
        writeValue(out, value);
        CHECK(out.view() == bytes);
        ByteReader in(bytes);
        const Value back = readValue(in);
        CHECK((toSource(back) == toSource(value) && back.isValueHandle() == value.isValueHandle()));
        ByteReader skipped(bytes);
        skipValue(skipped);
        CHECK((skipped.ok() && skipped.atEnd()));
    }
}

TEST_CASE("a map with a list for a key is read, as a dict with tuples gives one")
{
    const std::string bytes("\x0C\x01\x0B\x00\x40", 5);
    ByteReader in(bytes);
    CHECK(toDisplay(readValue(in)) == "{[]: 0}");
    CHECK(in.ok());
}

TEST_CASE("a stored form that no value has is refused")
{
    for (const std::string& bytes :
         {std::string("\x0C\x01\x08\x07\x40", 5), replaceAll(std::string(2000, '.'), ".", "\x0B\x01") + '\x40'}) {
        ByteReader in(bytes);
        readValue(in);
        CHECK_FALSE(in.ok());
    }
}

TEST_CASE("values that are equal across types have one hash")
{
    for (const char* pair :
         {"[3, 3.0]", "[3, 3u]", "[-3, -3.0]", "[0.0, -0.0]", "[9223372036854775808u, 9223372036854775808.0]",
          "[[1, null], [1.0, null]]", "[{'a': 1, 'b': 2}, {'b': 2u, 'a': 1}]"}) {
        INFO(pair);
        const Value both = evaluateExpression(pair).value();
        CHECK((both.asList()[0] == both.asList()[1] && both.asList()[0].hash() == both.asList()[1].hash()));
    }
}

TEST_CASE("what JSON lacks is written as strings, and long values are laid out or cut")
{
    const Value odd
        = evaluateExpression("{1: [b'hi', 0.0 / 0.0, 1u, 2.0], true: [timestamp(0), duration('1s'), int]}").value();
    CHECK(toJson(odd) == R"({"1": ["aGk=", "NaN", 1, 2.0], "true": ["1970-01-01T00:00:00Z", "1s", "int"]})");
    const std::string word(60, 'a');
    const Value wide = Value::list({Value::string(word), Value::string(word)});
    CHECK(toJson(wide, 2) == "[\n  \"" + word + "\",\n  \"" + word + "\"\n]");
    CHECK(toDisplay(wide, 6) == "['aaa…");
}

TEST_CASE("containers behave like the standard ones, and a copy never sees a change")
{
    rc::prop("a list", [](const std::vector<int>& moves) {
        Value list = Value::list();
        std::deque<Value> plain;
        for (const int move : moves) {
            const Value before = move % 5 == 0 ? list : Value::list();
            const std::size_t sizeBefore = before.asList().size();
            if (const Value item = Value::integer(move); move % 3 == 0) {
                list.editList().append(item);
                plain.push_back(item);
            } else if (move > 0 || plain.empty()) {
                list.editList().prepend(item);
                plain.push_front(item);
            } else {
                list.editList().keep(1, plain.size());
                plain.pop_front();
            }
            RC_ASSERT(std::ranges::equal(list.asList(), plain) && before.asList().size() == sizeBefore);
        }
    });
    rc::prop("a map, which keeps its order", [](const std::vector<std::uint8_t>& moves) {
        Map map;
        std::vector<Value> order;
        for (const int move : moves) {
            if (const Value key = Value::integer(move % 40); move > 200) {
                map.erase(key);
                std::erase(order, key);
            } else if (map.set(key, key)) {
                RC_ASSERT(std::ranges::count(order, key) == 0);
                order.push_back(key);
            }
            RC_ASSERT(std::ranges::equal(map, order, {}, &Map::Entry::key));
        }
        RC_ASSERT(std::ranges::all_of(
            order, [&](const Value& key) { return map.find(Value::real(key.toDouble())) != nullptr; }));
    });
}

TEST_CASE("JSON knows where each value was written")
{
    rc::prop("a span holds exactly its value", [](std::uint64_t seed) {
        const std::string text = "\xEF\xBB\xBF " + toJson(Value::list({test::anyValue(seed), Value::integer(7)}), 2);
        const Result<Json> root = parseJson(text);
        RC_PRE((root ? "" : root.error().message.text()).find("64 bits") == std::string::npos);
        const Json& first = root.value().children[0];
        RC_ASSERT(fromJson(parseJson(text.substr(first.span.offset, first.span.length)).value()) == fromJson(first));
        RC_ASSERT(text.substr(root->children[1].span.offset, root->children[1].span.length) == "7");
    });
    const std::string text = R"("\u00e9\n\ud83d\ude00 here")";
    const Span here = spanInText(text, {0, text.size()}, {8, 4});
    CHECK(text.substr(here.offset, here.length) == "here");
    CHECK(parseJson(std::string(250, '[') + std::string(250, ']')));
    CHECK_FALSE(parseJson(std::string(251, '[') + std::string(251, ']')));
}

TEST_CASE("a recorded time is within 1.6% of the real one")
{
    rc::prop("for any time", [](std::uint32_t nanoseconds) {
        RC_ASSERT(std::abs(bucketNanoseconds(timeBucket(nanoseconds)) - nanoseconds) <= 0.016 * nanoseconds);
    });
}
