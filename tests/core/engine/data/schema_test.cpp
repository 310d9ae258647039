#include "core/base/json.h"
#include "core/engine/data/schema/json_pointer.h"
#include "core/engine/data/schema/picking.h"
#include "core/engine/data/schema/schema_validator.h"
#include "core/model/value/value_text.h"
#include "tests/support/support.h"

#include <rapidcheck.h>
#include <rapidcheck/catch.h>
#include <re2/re2.h>

#include <algorithm>

namespace covey::test {
namespace {

/// In the syntax that ECMAScript and RE2 share.
std::string anyPattern(Random& random, int depth)
{
    static const std::vector<std::string> atoms{"a", "b", "1", ".", "[ab]", "[^a]", "[a-c1]", "\\d", "\\W", "\\x61"};
    static const std::vector<std::string> repeats{"", "", "", "*", "+", "?", "*?", "+?", "{2}", "{1,2}", "{2,}"};
    static const std::vector<std::string> anchors{"", "", "", "", "", "^", "$", "\\b", "\\B", "|"};
    std::string pattern;
    for (std::int64_t parts = random.between(1, 3); parts > 0; --parts) {
        pattern += pickFrom(anchors, random);
        pattern
            += depth > 0 && random.chance(0.3) ? "(" + anyPattern(random, depth - 1) + ")" : pickFrom(atoms, random);
        pattern += pickFrom(repeats, random);
    }
    return pattern;
}

} // namespace

TEST_CASE("a pattern matches what RE2 says, where RE2 can read it")
{
    rc::prop("for random patterns and texts", [](std::uint64_t seed) {
        Random random(seed);
        const std::string source = anyPattern(random, 1);
        const TextPattern pattern = TextPattern::parse(source).value();
        const RE2 oracle(source);
        RC_LOG() << source;
        for (int tried = 0; tried < 20; ++tried) {
            std::string text(random.below(7), ' ');
            std::ranges::generate(text, [&] { return "aabc1 "[random.below(6)]; });
            RC_ASSERT(pattern.finds(text) == fitIf(RE2::PartialMatch(text, oracle)));
        }
    });
}

TEST_CASE("look-around, back-references and escapes match as in ECMAScript, and a matter of dialect is unsure")
{
    struct Case {
        const char* pattern;
        const char* matching;
        const char* other;
        Fit otherFit = Fit::No;
    };
    const Case cases[]{{R"(^(?=.*\d)(?!a)\w+$)", "b1", "a1"},
                       {R"((?<=ab+)c)", "abbc", "ac"},
                       {R"((?<!a)c)", "bc", "ac"},
                       {R"(^(?<word>[a-z]+)-\k<word>$)", "ab-ab", "ab-ba"},
                       {R"(^(.)\1$)", "xx", "xy"},
                       {R"((?i)^[a-c]x$)", "BX", "DX"},
                       {R"(\A\u00e9\u{1F600}\t\cJ\.\z)", "é😀\t\n.", "e😀\t\n."},
                       {R"(^[a-\d]+$)", "a-1", "b"},
                       {R"(^a{,}$)", "a{,}", "a"},
                       {R"(^\p{Lu}\P{Lu}$)", "Ab", "AB"},
                       {R"(^\w$)", "e", "é", Fit::Unsure},
                       {R"(^a$)", "a", "a\n", Fit::Unsure},
                       {R"(^(a+)+b$)", "aab", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", Fit::Unsure}};
    for (const Case& each : cases) {
        INFO(each.pattern);
        const TextPattern pattern = TextPattern::parse(each.pattern).value();
        CHECK(std::pair(pattern.finds(each.matching), pattern.finds(each.other)) == std::pair(Fit::Yes, each.otherFit));
    }
}

TEST_CASE("a schema that cannot be used is refused with its place")
{
    const std::pair<const char*, const char*> cases[]{
        {R"x({"pattern": "a)"})x", "1:13: the pattern 'a)' cannot be used: it has a ')' too many"},
        {R"({"pattern": "[a"})", "it ends too soon"},
        {R"({"pattern": "*a"})", "'*' has nothing to repeat"},
        {R"({"pattern": "[z-a]"})", "out of order"},
        {R"({"pattern": "a{2,1}"})", "does not honour '{2,1}'"},
        {R"({"pattern": "(?s)a"})", "does not honour '(?s'"},
        {R"({"pattern": "\\2"})", "does not honour '\\2'"},
        {R"({"pattern": "\\p{Greek}"})", "does not honour '\\p{Greek}'"},
        {R"({"minimum": 18446744073709551615, "maximum": "9"})", "1:46: 'maximum' takes a number"},
        {R"({"items": 3})", "1:11: a schema is an object"},
        {R"({"$schema": "http://json-schema.org/draft-03/schema#"})", "Covey reads drafts 4 to 2020-12"},
        {R"({"allOf": [{}], "$ref": "#/allOf/1"})", "1:25: the reference '#/allOf/1' leads nowhere"},
        {R"({"title": "a", "$ref": "#/title"})", "leads to no schema"},
        {R"({"$ref": "other.json"})", "names no file beside the schema"},
        {R"({"anyOf": [{"$ref": "#"}]})", "endlessly recursive"}};
    for (const auto& [text, words] : cases) {
        const Result<std::shared_ptr<Schema>> schema = compileSchema({"it.json", text});
        const std::string said = schema ? "" : schema.error().text();
        INFO(text << " gave: " << said);
        CHECK(said.find(words) != std::string::npos);
    }
}

TEST_CASE("references lead where the drafts say")
{
    struct Case {
        const char* schema;
        const char* valid;
        const char* invalid;
    };
    const Case cases[]{
        {R"({"$defs": {"a": [{"type": "null"}, {"type": "string"}]}, "$ref": "#/$defs/a/1"})", R"("a")", "null"},
        {R"({"$id": "urn:a", "$dynamicAnchor": "n", "type": "array", "items": {"$dynamicRef": "#n"}})", "[[]]", "[1]"},
        {R"({"$recursiveAnchor": true, "type": "array", "items": {"$recursiveRef": "#"}})", "[[]]", "[[1]]"},
        {R"({"$defs": {"a": {"$id": "in/a.json", "const": 1}}, "$ref": "in/a.json"})", "1", "2"},
        {R"({"enum": [1, 2], "const": 2})", "2", "1"},
        {R"({"minimum": -9223372036854775809, "maximum": 18446744073709551615})", "1e19", "2e19"}};
    for (const Case& each : cases) {
        INFO(each.schema);
        const std::shared_ptr<Schema> schema = compileSchema({"it.json", each.schema}).value();
        const auto fit = [&](const char* text) {
            return SchemaValidator(*schema).fit(*schema->root, fromJson(parseJson(text).value()));
        };
        CHECK(std::pair(fit(each.valid), fit(each.invalid)) == std::pair(Fit::Yes, Fit::No));
    }
}

TEST_CASE("any names survive being a JSON Pointer")
{
    const std::vector<std::string> names{"a/b", "", "~1", "~/~0"};
    std::string pointer;
    std::ranges::for_each(names, [&](const std::string& name) { pointer += pointerStep(name); });
    CHECK(pointer == "/a~1b//~01/~0~1~00");
    CHECK(pointerNames(pointer) == names);
}

} // namespace covey::test
