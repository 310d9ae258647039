#pragma once

#include <span>
#include <string>
#include <vector>

namespace covey {

/// The tests in what `ctest -N`, `pytest --collect-only -q` or `--gtest_list_tests` print; else a name a line.
std::vector<std::string> readTestList(std::string_view text);

// The arguments that make a runner run the named tests, or with none no test.

/// These two hold no space but between arguments, and no quote or backslash, so that a shell's `$(...)` and `xargs`
/// pass them on unchanged.
std::string ctestArguments(std::span<const std::string> tests);
std::string gtestArguments(std::span<const std::string> tests);
/// An argument a line.
std::string pytestArguments(std::span<const std::string> tests);

} // namespace covey
