#include "core/base/files.h"
#include "core/features/author/agent_edits.h"
#include "core/features/author/code_places.h"
#include "core/model/value/value_text.h"
#include "tests/support/support.h"

#include <rapidcheck.h>

#include <filesystem>

namespace covey::test {
namespace {

std::string edited(std::string text, const std::function<void(JsonEditor&)>& change)
{
    JsonEditor editor(std::move(text));
    change(editor);
    return editor.text();
}

} // namespace

TEST_CASE("an edit leaves the rest of the file as it was typed")
{
    const std::string text = R"({"ask":  0.5, "give": 0.50, "é\u0041": 1e3})";
    CHECK(edited(text, [](JsonEditor& editor) { editor.set("ask", Value::integer(1)); })
          == R"({"ask":  1, "give": 0.50, "é\u0041": 1e3})");
    CHECK(edited(text, [](JsonEditor& editor) { editor.set("give", Value::real(0.5)); }) == text);

    CHECK(rc::check("and the edit between two texts has an inverse",
                    [](const std::string& before, const std::string& after) {
                        std::string changing = before;
                        const TextEdit inverse = applyEdit(changing, editBetween(before, after));
                        RC_ASSERT(changing == after);
                        applyEdit(changing, inverse);
                        RC_ASSERT(changing == before);
                    }));
}

TEST_CASE("new text follows the file's line ends and indentation, and the manual's order")
{
    const std::string text = "\xEF\xBB\xBF{\r\n\t\"covey\": 1,\r\n\t\"commands\": []\r\n}";
    CHECK(edited(text,
                 [](JsonEditor& editor) {
                     const JsonPath command = JsonPath("commands") / addCommand(editor);
                     editor.setLines(command / "adapt", {"n += 1"});
                     editor.setLines(command / "act", {"a", "b"});
                     editor.set(JsonPath("state") / "n", Value::integer(0));
                 })
          == "\xEF\xBB\xBF{\r\n\t\"covey\": 1,\r\n\t\"state\": {\"n\": 0},\r\n\t\"commands\": [\r\n\t\t{\r\n"
             "\t\t\t\"name\": \"command\",\r\n\t\t\t\"act\": [\"a\", \"b\"],\r\n\t\t\t\"adapt\": \"n += "
             "1\"\r\n\t\t}\r\n\t]\r\n}");
}

TEST_CASE("emptying a field removes what was there only to hold it")
{
    const std::string text = R"({"commands": [{"name": "a", "timing": {"to": "n"}}]})";
    const JsonPath command = JsonPath("commands") / std::size_t{0};
    CHECK(edited(text, [&](JsonEditor& editor) { editor.setLines(command / "timing" / "to", {}); })
          == R"({"commands": [{"name": "a"}]})");
    CHECK(edited(text, [&](JsonEditor& editor) { editor.prune(command); }) == R"({"commands": []})");
}

TEST_CASE("a field holds the lines that it was last given")
{
    CHECK(rc::check([] {
        JsonEditor editor(
            *rc::gen::element<std::string>(R"({"act":["a" ,"b"]})", "{\n \"act\": 3\n}", "{}", R"({"act":[1,"a"]})"));
        const auto line = rc::gen::element<std::string>("a", "b", "\"\\\n", "é");
        for (const auto& lines : *rc::gen::resize(6,
                                                  rc::gen::container<std::vector<std::vector<std::string>>>(
                                                      rc::gen::container<std::vector<std::string>>(line)))) {
            editor.setLines("act", lines);
            RC_ASSERT(stringsOf(editor.find("act")) == lines);
        }
    }));
}

TEST_CASE("removing a mode takes along the commands that need it")
{
    JsonEditor editor(R"({"modes": [{"name": "a"}, {"name": "b"}], "commands": [{"name": "into", "to": "b"},
        {"name": "out", "from": "b"}, {"name": "both", "from": ["a", "b"]}, {"name": "free"}]})");
    removeModesAndCommands(editor, {1}, {});
    CHECK(toJson(fromJson(editor.root()))
          == R"({"modes": [{"name": "a"}], "commands": [{"name": "both", "from": ["a"]}, {"name": "free"}]})");
}

TEST_CASE("in every shared agent, an edit of a line of code changes that line alone")
{
    const auto data = sharedPath("data");
    if (!data) {
        return;
    }
    int edits = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(*data)) {
        const std::string text = file.path().string().ends_with(".agent.json") ? readFile(file.path()).value() : "";
        const Result<Json> root = parseJson(text);
        for (const CodePlace& place : root ? codePlaces(*root) : std::vector<CodePlace>()) {
            std::vector<std::string> lines = stringsOf(place.field.in(*root));
            lines[place.field.in(*root)->isArray() ? place.line - place.field.in(*root)->children.data() : 0]
                = "changed";
            std::string expected = text;
            expected.replace(place.line->span.offset, place.line->span.length, "\"changed\"");
            INFO(file.path() << ' ' << place.field.text());
            REQUIRE(edited(text, [&](JsonEditor& editor) { editor.setLines(place.field, lines); }) == expected);
            ++edits;
        }
    }
    CHECK(edits > 500);
}

} // namespace covey::test
