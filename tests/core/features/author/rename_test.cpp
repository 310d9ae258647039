#include "core/base/text.h"
#include "core/features/author/rename.h"
#include "tests/support/support.h"

namespace covey::test {

TEST_CASE("renaming a variable changes every use, and nothing that only looks like one")
{
    JsonEditor editor(R"j({"state": {"n": 0}, "definitions": {"big": "n > 1", "twice(n)": "n * 2"},
        "purpose": {"summary": "n", "goals": [{"reach": "n == 2"}]}, "invariants": ["n + ("],
        "commands": [{"name": "n", "assert": "\"\u00e9n\" != x.n && [n].all(n, n > 0) && [1].fold(n, n, v, n + v) > n",
                      "adapt": ["if n > 0: n += twice(n)"], "timing": {"to": "n"}}]})j");
    REQUIRE(renameVariable(editor, "n", "m"));
    CHECK(editor.text() == R"j({"state": {"m": 0}, "definitions": {"big": "m > 1", "twice(n)": "n * 2"},
        "purpose": {"summary": "n", "goals": [{"reach": "m == 2"}]}, "invariants": ["m + ("],
        "commands": [{"name": "n", "assert": "\"\u00e9n\" != x.n && [m].all(n, n > 0) && [1].fold(n, m, v, n + v) > m",
                      "adapt": ["if m > 0: m += twice(m)"], "timing": {"to": "m"}}]})j");
    REQUIRE(renameVariable(editor, "twice", "doubled"));
    CHECK_THAT(editor.text(), Catch::Contains("\"doubled(n)\"") && Catch::Contains("m += doubled(m)"));
}

TEST_CASE("an argument of a handle's method is renamed although the call looks like a macro")
{
    const auto agentWith = [](const std::string& name) {
        return replaceAll(
            R"j({"state": {"@": 0}, "reset": ["sut.bind(@, 80, 1)", "sut.all(@, 1, 2)", "sut.map(@, 7)", "cel.bind(f, @, f)"]})j",
            "@", name);
    };
    JsonEditor editor(agentWith("f"));
    REQUIRE(renameVariable(editor, "f", "g"));
    CHECK(editor.text() == agentWith("g"));
}

TEST_CASE("a name that would change what the code means is refused")
{
    const std::string text
        = R"j({"state": {"n": 0, "k": 0}, "commands": [{"arrange": "x = 1", "assert": "[1].all(v, v > n)"}]})j";
    JsonEditor editor(text);
    CHECK_FALSE(renameVariable(editor, "n", GENERATE(as<std::string>(), "k", "v", "x", "in", "2a", "", "sut")));
    CHECK(editor.text() == text);
}

TEST_CASE("a local is renamed within its command")
{
    JsonEditor editor(R"j({"commands": [{"arrange": "x = 1", "act": "f(x)"}, {"arrange": "x = 2"}]})j");
    REQUIRE(renameVariable(editor, "x", "y", JsonPath("commands") / std::size_t{0} / "act"));
    CHECK(editor.text() == R"j({"commands": [{"arrange": "y = 1", "act": "f(y)"}, {"arrange": "x = 2"}]})j");
}

TEST_CASE("modes and commands are renamed in arrows and in code")
{
    JsonEditor editor(R"j({"modes": [{"name": "on"}, {"name": "off"}], "afterwards": "mean(millis('on')) < count('on')",
        "commands": [{"name": "on", "from": ["on", "off"], "to": "on", "condition": "mode in ['on'] && s == 'on'"}]})j");
    CHECK_FALSE(renameMode(editor, 0, "off"));
    REQUIRE(renameMode(editor, 0, "it's"));
    REQUIRE(renameCommand(editor, 0, "go"));
    CHECK(editor.text()
          == R"j({"modes": [{"name": "it's"}, {"name": "off"}], "afterwards": "mean(millis('go')) < count('go')",
        "commands": [{"name": "go", "from": ["it's", "off"], "to": "it's", "condition": "mode in ['it\\'s'] && s == 'on'"}]})j");
}

} // namespace covey::test
