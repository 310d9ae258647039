#pragma once

#include "core/trends/trends.h"

namespace covey {

/// The times of imported tests in the cycles that they passed, worst first: those that changed, or if one is named that
/// one alone. CI machines come and go, so all hosts make one series; what the other tests of a cycle took stands for
/// the machine's speed.
struct TestTrends {
    std::vector<Trend> trends;
    /// All that were looked at.
    std::size_t series = 0;
    std::size_t longest = 0;
};

/// `unchanged` asks for so many of the slowest among the others too.
Result<TestTrends> findTestTrends(const std::string& historyPath, const std::optional<std::string>& test,
                                  std::size_t unchanged = 0);

} // namespace covey
