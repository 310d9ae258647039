#include "core/base/run_program.h"
#include "core/engine/feedback/code/code_feedback.h"
#include "tests/support/samples.h"

#include <dlfcn.h>

namespace covey::test {
namespace {

std::vector<std::uint32_t> linesReached(const CodeCoverage& coverage, const std::string& file)
{
    std::vector<std::uint32_t> lines;
    for (const CodePoint& point : pointsOf(CodeScope::parse(file).of(coverage), CodeUnit::Lines, Reached::Yes)) {
        lines.push_back(point.line);
    }
    return lines;
}

std::shared_ptr<const Agent> agentThatCovers(const std::string& file, const std::string& target)
{
    return agentWith("`target`: " + target + ", `commands`: [{`name`: `c`}], "
                     + "`purpose`: {`goals`: [{`cover`: `lines`, `of`: `" + file + "`}]}");
}

} // namespace

TEST_CASE("a library's new lines are finds, read from memory, until its goal is met")
{
    const Folder folder;
    folder.write("sign.c", "int sign(int x)\n{\n    if (x < 0)\n        return -1;\n    return 1;\n}\n");
    REQUIRE(runProgram({{"gcc", "--coverage", "-shared", "-fPIC", "-o", "sign.so", "sign.c"}, {}, folder.path()})
                .value()
                .status
            == 0);
    void* library = dlopen((folder / "sign.so").c_str(), RTLD_NOW);
    REQUIRE(library != nullptr);
    const auto sign = reinterpret_cast<int (*)(int)>(dlsym(library, "sign"));
    const auto agent = agentThatCovers("sign.c", "{`driver`: `native`, `library`: `./sign.so`}");
    CodeFeedback feedback(*agent, nullptr, folder / "counts", {}, {}, 0, true);
    CHECK(linesReached(feedback.read(0).value().counts, "sign.c").empty());
    CHECK_FALSE(feedback.takeFind(0));

    sign(5);
    CHECK(feedback.isDue(1, false));
    CHECK(linesReached(feedback.read(3).value().news, "sign.c") == std::vector<std::uint32_t>{1, 3, 5});
    CHECK(feedback.takeFind(0).value().lastSteps == 3);
    CHECK_FALSE(feedback.takeFind(0));
    sign(6);
    CHECK_FALSE(feedback.read(4));
    CHECK(feedback.isSteering());

    sign(-1);
    CHECK(linesReached(feedback.read(5).value().news, "sign.c") == std::vector<std::uint32_t>{4});
    CHECK(feedback.areGoalsMet() == true);
    CHECK_FALSE(feedback.isSteering());
    sign(7);
    CHECK(CodeScope::parse("sign.c").of(feedback.finalCounts()).files.at(0).functions.at(0).count == 4);
}

TEST_CASE("what separate Node processes leave in the folder adds up")
{
    const Folder folder;
    const std::string script = folder.write("a b é.js",
                                            "/* 😀 */\nfunction sign(x) {\n  if (x < 0) {\n    return -1;\n"
                                            "  } else {\n    return 1; // or 0\n  }\n}\n"
                                            "sign(Number(process.argv[2]));\n");
    const auto agent = agentThatCovers("a b é.js", "{`driver`: `shell`}");
    CodeFeedback feedback(*agent, nullptr, folder / "counts", {}, {}, 0, false);
    auto run = [&, step = 0](const std::string& argument) mutable {
        REQUIRE(runProgram({{"node", script, argument}, CodeFolder::environment(folder / "counts")}).value().status
                == 0);
        return linesReached(feedback.read(++step).value().news, "a b é.js");
    };
    CHECK(run("5") == std::vector<std::uint32_t>{2, 3, 6, 9});
    CHECK(feedback.areGoalsMet() == false);
    CHECK(run("-5") == std::vector<std::uint32_t>{4});
    CHECK(feedback.areGoalsMet() == true);
}

} // namespace covey::test
