#include "core/runtime/inputs/outlines.h"
#include "tests/support/support.h"

#include <rapidcheck/catch.h>

namespace covey {
namespace {

std::string someOf(const std::vector<std::string>& pieces)
{
    std::string text;
    for (const std::string& piece : *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces))) {
        text += piece;
    }
    return text;
}

} // namespace

TEST_CASE("the outline of C keeps all that other code can use without a call")
{
    const std::vector<std::string> statements
        = {"x += 1;", "if (x) { y(); }", R"(s = "}\"{";)", "c = '}';", "/* } */", "// {\n", "n = 1'000;", "\n"};
    const std::vector<std::string> others = {"int f(void) { return 0; }\n", "struct s { int a; };\n", "#define A {\n",
                                             "// don't\n", "namespace n { int g() const { return 1; } }\n"};
    const std::vector<std::pair<std::string, std::string>> shared
        = {{"const int rate = ", ";"},
           {"int table[] = { f(1), ", " };"},
           {"struct s t = (struct s) { ", " };"},
           {"TABLE(t) { 1, ", " };"},
           {"enum e { a = ", " };"},
           {"struct __attribute__((packed)) { int a[", "]; } v;"},
           {"constexpr int c() { return ", "; }"},
           {"void m() {\n#define B ", "\nx; }"}};
    rc::prop("so an edit of a body leaves it, and an edit of anything else changes it", [&] {
        const std::string before = someOf(others);
        const std::string after = someOf(others);
        const auto withBody
            = [&] { return outlineOfC(before + "int h(int x) { x;" + someOf(statements) + "}" + after); };
        RC_ASSERT(withBody() == withBody());
        const auto [start, end] = *rc::gen::elementOf(shared);
        RC_ASSERT(outlineOfC(before + start + "1" + end + after) != outlineOfC(before + start + "2" + end + after));
    });
}

TEST_CASE("a Python module has an outline only if importing it just defines its own names")
{
    const std::vector<std::string> idle = {"'''Doc's.\nf()\n'''\n",
                                           "RATE = 3  # f()\r\n",
                                           "T: list = [\n    (1, 2),\n]\n",
                                           "def f(x):\n    g()\n\n    a.b = '''\n)'''\n",
                                           "class C:\n    n = 1\n    @property\n    def m(self):\n        g()\n",
                                           "@pytest.mark.slow\nasync def test():\n    g()\n",
                                           "if __name__ == '__main__':\n    g()\n"};
    const std::vector<std::string> acting = {"g()\n",
                                             "a.b = 1\n",
                                             "a['b'] = 1\n",
                                             "x = a.b = 1\n",
                                             "x = [\n  g(),\n]\n",
                                             "class D(Plugin):\n    pass\n",
                                             "@register\ndef h(): pass\n",
                                             "class E:\n    def m(self): pass\n    g()\n",
                                             "import a; a.b()\n",
                                             "x += [1]\n"};
    rc::prop("which is its imports", [&] {
        const std::string before = someOf(idle);
        const std::string after = someOf(idle);
        RC_ASSERT(outlineOfPython(before + "from a import b\n" + after) == "from a import b\n");
        RC_ASSERT(!outlineOfPython(before + *rc::gen::elementOf(acting) + after));
    });
}

} // namespace covey
