#include "core/model/code/code_scope.h"

#include "tests/support/catch.h"
#include <rapidcheck/catch.h>

namespace covey {
namespace {

/// Two functions of twenty lines each, after `shift` lines that hold no code.
CodeCoverage twoFunctions(const std::vector<std::uint8_t>& hits, std::uint32_t shift)
{
    FileCoverage file{"/src/a.c", {{"first", shift + 1, shift + 20}, {"ns::second", shift + 21, shift + 40}}};
    for (const std::uint32_t hit : hits) {
        file.lines.push_back({shift + 1 + hit % 40, hit / 128});
        file.branches.push_back({shift + 1 + hit % 40, hit % 3, hit / 128});
    }
    file.settle();
    return {{file}};
}

} // namespace

TEST_CASE("code coverage keeps its meaning")
{
    rc::prop("through packing, and a packing that is cut short is refused", [](const std::vector<std::uint8_t>& hits) {
        const CodeCoverage coverage = twoFunctions(hits, 0);
        const std::string packed = packCoverage(coverage);
        RC_ASSERT((unpackCoverage(packed) == coverage));
        RC_ASSERT(!unpackCoverage(packed.substr(0, *rc::gen::inRange<std::size_t>(0, packed.size()))).has_value());
    });
    rc::prop("when its functions move", [](const std::vector<std::uint8_t>& hits, std::uint8_t shift) {
        const CodeCoverage moved = twoFunctions(hits, shift);
        for (const CodeUnit unit : {CodeUnit::Lines, CodeUnit::Branches}) {
            for (const Reached reached : {Reached::Yes, Reached::No}) {
                for (const CodePoint& point : pointsOf(twoFunctions(hits, 0), unit, reached)) {
                    RC_ASSERT(covers(moved, point) == (reached == Reached::Yes));
                }
            }
        }
    });
    rc::prop("when it is taken function by function", [](const std::vector<std::uint8_t>& hits) {
        const CodeCoverage coverage = twoFunctions(hits, 0);
        CodeCoverage parts = CodeScope::parse("a.c:second").of(coverage);
        parts.merge(CodeScope::parse("src/a.c:first").of(coverage), Combine::Sum);
        RC_ASSERT((parts == coverage));
    });
}

} // namespace covey
