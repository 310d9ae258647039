#pragma once

#include "core/features/timing/trends/trends.h"

namespace covey {

/// The times of imported tests in the cycles that they passed, worst first: those that changed and the `unchanged`
/// slowest of the others, or if one is named that one alone. CI machines come and go, so all hosts make one series;
/// what the other tests of a cycle took stands for the machine's speed. The verdict on the whole is left open.
Result<Trends> findTestTrends(const std::string& historyPath, const std::optional<std::string>& test,
                              std::size_t unchanged = 0);

} // namespace covey
