#pragma once

#include "core/base/problem.h"

namespace covey {

/// The tests in what `ctest -N`, `pytest --collect-only -q` or `--gtest_list_tests` print; else a name a line.
/// Refuses a runner's listing that is in another form, or that lacks some of its tests.
Result<std::vector<std::string>> readTestList(std::string_view text);
/// Of text that is known to be from `--gtest_list_tests`.
std::vector<std::string> readGoogleTestList(std::string_view text);

} // namespace covey
