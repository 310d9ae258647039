#include "core/base/bytes.h"
#include "core/base/files.h"
#include "core/base/id_table.h"
#include "core/base/json.h"
#include "core/base/parse_number.h"
#include "core/base/text.h"
#include "core/base/text_edit.h"
#include "core/base/write_file.h"
#include "tests/support/samples.h"

#include <filesystem>
#include <map>

using namespace covey;
namespace fs = std::filesystem;

TEST_CASE("encodings give back what they were given")
{
    rc::prop("base64", [](const std::string& bytes) { RC_ASSERT(fromBase64(toBase64(bytes)).value() == bytes); });
    rc::prop("UTF-8, at the ends of each length", [](const std::vector<std::uint8_t>& picks) {
        constexpr std::u32string_view edges = U"\x01\x7F\x80\u07FF\u0800\uFFFF\U00010000\U0010FFFF";
        std::u32string points;
        for (const std::uint8_t pick : picks) {
            points += edges[pick % edges.size()];
        }
        const std::string text = toUtf8(points);
        RC_ASSERT(!findInvalidUtf8(text) && countCharacters(text) == points.size());
        RC_ASSERT(std::ranges::equal(toCodePoints(text), points));
    });
    rc::prop("any bytes can be made valid",
             [](const std::string& bytes) { RC_ASSERT(!findInvalidUtf8(toValidUtf8(bytes))); });
    rc::prop(
        "numbers and texts as bytes", [](std::uint64_t number, std::int64_t signedNumber, const std::string& text) {
            ByteWriter out;
            out.number(number);
            out.signedNumber(signedNumber);
            out.text(text);
            ByteReader in(out.view());
            RC_ASSERT(in.number() == number && in.signedNumber() == signedNumber && in.text() == text && in.atEnd());
        });
    rc::prop("parts, joined again", [](const std::string& text) {
        const char separator = text.empty() ? ',' : text[text.size() / 2];
        const std::vector<std::string_view> views = split(text, separator);
        RC_ASSERT(std::ssize(views) == std::ranges::count(text, separator) + 1);
        RC_ASSERT(join(std::vector<std::string>(views.begin(), views.end()), {&separator, 1}) == text);
    });
    rc::prop("an edit and its inverse", [](const std::string& before, const std::string& after) {
        std::string text = before;
        const TextEdit inverse = applyEdit(text, editBetween(before, after));
        RC_ASSERT(text == after);
        applyEdit(text, inverse);
        RC_ASSERT(text == before);
    });
}

TEST_CASE("overlong forms, surrogates and cut characters are not UTF-8")
{
    for (const char* bad :
         {"a\x80", "a\xC0\xAF", "a\xE0\x9F\xBF", "a\xED\xA0\x80", "a\xF4\x90\x80\x80", "a\xE2\x82", "a\xC3("}) {
        CHECK(findInvalidUtf8(bad) == 1U);
    }
}

TEST_CASE("the helpers for text hold at their edges")
{
    CHECK((elide("né🐦s", 4) == "né🐦s" && elide("né🐦s", 3) == "né…"));
    CHECK((trimmed(" \t a b\r\n") == "a b" && trimmed("  ").empty()));
    CHECK(replaceAll("aaa", "aa", "aaa") == "aaaa");
    CHECK(percentDecoded("a%20b%c3%A9%zz%+1%4") == "a bé%zz%+1%4");
    CHECK(percentDecoded("%41") == "A");
    CHECK((isDigits("007") && !isDigits("") && !isDigits("-1")));
    CHECK((textStart("\xEF\xBB\xBFx") == 3 && textStart("x") == 0));
    CHECK((toBase64("ab") == "YWI=" && !fromBase64("a b")));
    CHECK((parseNumber<int>("-12") == -12 && parseNumber<int>("ff", 16) == 255 && parseNumber<double>("1e2") == 100));
    CHECK_FALSE((parseNumber<int>("") || parseNumber<int>("1 ") || parseNumber<std::uint8_t>("256")));

    const std::vector<std::string> names{"count", "amount", "x"};
    CHECK((nearestName("cuont", names) == "count" && nearestName("AMOUNT", names) == "amount"));
    CHECK_FALSE((nearestName("total", names) || nearestName("y", names)));
}

TEST_CASE("a message's arguments stay text, and its count picks the forms")
{
    const char* counted = "%n step(s) (is|are) in %1 (so far)";
    CHECK(message(counted, 1, "%n").text() == "1 step is in %n (so far)");
    CHECK(message(counted, 2, message("%1 box", 0.5)).text() == "2 steps are in 0.5 box (so far)");
    CHECK(Message{"%1, %2", {"%2", "b"}}.fill("%2, %1 at 100%") == "b, %2 at 100%");
}

TEST_CASE("JSON that is wrong is refused with its cause and place")
{
    const std::map<std::string, std::string> refusals{
        {" \n", "1:1: the text is empty"},
        {"{\n\"a\": [1,\n", "2:9: unexpected end of the file"},
        {"[\"é\", \xFF]", "1:7: the text is not UTF-8"},
        {std::string("[1,\0", 4), "1:4: the text holds a zero byte"},
        {"[1 2]", "1:4: not valid JSON"},
        {"[1, # two\n]", "1:5: JSON has no comments"},
        {"{\"a\": 1,}", "1:9: JSON allows no comma before '}'"},
        {"[-Infinity]", "1:2: JSON has no NaN or Infinity"},
        {"[-9223372036854775809]", "1:2: the integer -9223372036854775809 does not fit"},
    };
    for (const auto& [text, refusal] : refusals) {
        const Result<Json> json = parseJson(text);
        CHECK_THAT(json ? "accepted" : located(json.error(), "", text).text(), Catch::StartsWith(refusal));
    }
}

TEST_CASE("an IdTable numbers keys in the order in which they first come")
{
    rc::prop("like a map", [](const std::vector<std::uint8_t>& keys) {
        IdTable table;
        std::map<std::uint64_t, std::uint32_t> plain;
        for (const std::uint64_t key : keys) {
            RC_ASSERT((table.find(key << 32) == IdTable::none) == !plain.contains(key));
            RC_ASSERT(table.insert(key << 32) == plain.emplace(key, plain.size()).first->second);
        }
    });
}

TEST_CASE("a file is replaced whole or not at all")
{
    const test::Folder folder;
    const std::string file = folder.write("file", "old");
    const auto failHalfway = [](const WritePiece& write) {
        write(std::string(100'000, 'x'));
        return Result<>(fail(Message{"gave up"}));
    };
    CHECK(writePieces(file, failHalfway).error().text() == "gave up");
    CHECK(readFile(file).value() == "old");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);

    fs::permissions(file, fs::perms::owner_all);
    fs::create_symlink("file", folder / "link");
    REQUIRE(writeFile(folder / "link", "new", Durability::Cached));
    CHECK((fs::is_symlink(folder / "link") && readFile(file).value() == "new"));
    REQUIRE(copyFile(file, folder / "deep/copy"));
    CHECK(fs::status(folder / "deep/copy").permissions() == fs::perms::owner_all);

    CHECK(writeFile(folder.path(), "").error().isFailedWrite);
    CHECK(writeFile(folder / "absent/file", "").error().isFailedWrite);
    CHECK((isStream("/dev/null") && !isStream(folder / "link")));
    CHECK_THAT(readFile(file, 2).error().text(), Catch::Contains("larger than the limit"));
    CHECK_THAT(readFile(folder / "absent").error().text(), Catch::Contains("absent: cannot read the file"));
}
