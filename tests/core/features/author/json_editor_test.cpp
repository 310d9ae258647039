#include "core/base/files.h"
#include "core/features/author/agent_edits.h"
#include "core/features/author/code_places.h"
#include "core/model/value/value_text.h"
#include "tests/support/support.h"

#include <rapidcheck.h>

#include "core/features/author/suite_setup.h"
#include "core/features/author/typed_json.h"
#include "tests/support/samples.h"
#include <cmath>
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

TEST_CASE("commands and modes get free names, and can be copied and moved")
{
    JsonEditor editor(blankAgent("lamp"));
    for (const std::size_t index : {0, 1, 2}) {
        CHECK(addMode(editor) == index);
    }
    addCommand(editor, "start", "mode");
    addCommand(editor, "mode", "mode");
    CHECK(duplicateCommand(editor, 0) == 1);
    editor.move("commands", 2, 0);
    CHECK(namesOf(editor.find("modes")) == std::vector<std::string>{"start", "mode", "mode_2"});
    CHECK(namesOf(editor.find("commands")) == std::vector<std::string>{"stay", "to_mode", "to_mode_2"});
    CHECK(keysOf(&editor.root()) == std::vector<std::string>{"covey", "name", "modes", "commands"});
    CHECK(readAgent({editor.text()}).problems.empty());
    CHECK(JsonPath::at(editor.root(), editor.text().find("to_mode_2")).text() == "commands/2/name");
}

TEST_CASE("a change of driver keeps only the settings that every driver has")
{
    const std::string text = R"({"target": {"driver": "python", "module": "m", "timeout_s": 2}, "commands": []})";
    CHECK(edited(text, [](JsonEditor& editor) { setDriver(editor, "shell"); })
          == R"({"target": {"driver": "shell", "timeout_s": 2}, "commands": []})");
    CHECK(edited(text, [](JsonEditor& editor) { setDriver(editor, ""); }) == R"({"commands": []})");
}

TEST_CASE("merging adds what the agent lacks, and changes nothing that it has")
{
    const Value part = fromJson(parseJson(R"({"state": {"n": 9, "l": ["x"], "k": 0}, "reset": ["a", "b"],
        "commands": [{"name": "go", "act": "new"}, {"name": "stop"}]})")
                                    .value());
    CHECK(
        edited(R"({"state": {"n": 1, "l": []}, "reset": "a", "commands": [{"name": "go"}]})",
               [&](JsonEditor& editor) { mergePart(editor, part); })
        == R"({"state": {"n": 1, "l": [], "k": 0}, "reset": ["a", "b"], "commands": [{"name": "go"}, {"name": "stop"}]})");
}

TEST_CASE("keys are renamed unless the name is taken, and several values are set at once")
{
    JsonEditor editor(R"({"a": {"x": 1}, "b": {"y": 2}})");
    editor.renameKey("a", "b");
    editor.renameKey(JsonPath("a") / "x", "z");
    editor.setEach(
        std::vector<std::pair<JsonPath, Value>>{{JsonPath("a") / "z", {}}, {JsonPath("b") / "w", Value::integer(3)}});
    CHECK(editor.text() == R"({"a": {"z": null}, "b": {"y": 2, "w": 3}})");
}

TEST_CASE("a suite agent is set up from what is in the folder")
{
    const test::Folder folder;
    CHECK(guessSuite(folder.path()).framework == "pytest");
    folder.write("build/debug/CTestTestfile.cmake", "");
    const SuiteSetup setup = guessSuite(folder.path());
    CHECK((setup.framework == "ctest" && setup.path == "build/debug"));
    CHECK(createSuiteAgent(folder.path(), setup).value() == folder / "tests.agent.json");
    CHECK(createSuiteAgent(folder.path(), setup).value() == folder / "tests-2.agent.json");
    CHECK_THAT(readFile(folder / "tests.agent.json").value(), Catch::Contains(R"("path": "build/debug")"));
    CHECK_FALSE(createSuiteAgent(folder.path(), {"ctest", "absent"}));
}

TEST_CASE("typed JSON keeps a value's type")
{
    const auto throughJson
        = [](const Value& value) { return fromTypedJson(parseJson(toJson(toTypedJson(value))).value()).value(); };
    rc::prop("of any plain value", [&](std::uint64_t seed) {
        RC_ASSERT(toSource(throughJson(test::anyValue(seed))) == toSource(test::anyValue(seed)));
    });
    const Value rare = Value::list(
        {Value::type(Kind::Int), Value::timestamp({1, 5}), Value::duration({-1, 5}), Value::real(HUGE_VAL)});
    CHECK(throughJson(rare) == rare);
    for (const char* wrong :
         {"1", R"({"int": "x"})", R"({"map": [[]]})", R"({"list": [{"type": "1"}]})", R"({"bytes": 7})"}) {
        INFO(wrong);
        CHECK_FALSE(fromTypedJson(parseJson(wrong).value()));
    }
}

TEST_CASE("in every example, an edit of a line of code changes that line alone")
{
    int edits = 0;
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(test::sourceRoot() + std::string("/resources/examples"))) {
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
    CHECK(edits > 100);
}

} // namespace covey::test
