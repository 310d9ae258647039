#pragma once

#include "core/base/problem.h"
#include "core/results/test_cycle.h"
#include <span>

namespace covey {

/// Adds a cycle, all or nothing, and learns from it. It is stored as of now, this host and the commit of the history's
/// workspace. Gives the cycle's number.
Result<std::int64_t> recordCycle(const std::string& historyPath, const TestCycle& cycle);

/// Says which files had changed for a recorded cycle, so that selection learns what a change is worth.
Result<> noteChange(const std::string& historyPath, std::int64_t cycle, std::span<const std::string> changedFiles);
/// After cycles were merged in. Selections are right without it, but slower.
Result<> catchUpLearning(const std::string& historyPath);

} // namespace covey
