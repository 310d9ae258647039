#pragma once

#include "core/base/problem.h"
#include "core/results/stored_cycle.h"

namespace covey {

/// A test's or an agent's whole record.
struct TestSummary {
    std::string name;
    bool isAgent = false;
    TestId id = 0;
    std::uint32_t runs = 0;
    std::uint32_t failures = 0;
    /// Of late.
    double seconds = 0;
    /// Cycles since it last ran.
    std::uint32_t leftOut = 0;
    bool isFailing = false;
    /// See TestRecord::isFlaky().
    bool isFlaky = false;
    /// Among the slowest that take half of all the time, and at least twice as slow as the mean.
    bool isSlow = false;
    /// Left out, or skipped, for `forgottenCycles` or more.
    bool isForgotten = false;
};

inline constexpr std::uint32_t forgottenCycles = 10;

/// The newest cycles of a history, test by test.
struct TestOverview {
    /// Oldest first.
    std::vector<StoredCycle> cycles;
    std::vector<StoredCycle> agentCycles;
    std::uint64_t allCycles = 0;
    /// Those that failed most recently first.
    std::vector<TestSummary> tests;
    std::map<std::pair<std::int64_t, TestId>, std::string> messages;

    const std::vector<StoredCycle>& cyclesOf(const TestSummary& test) const
    {
        return test.isAgent ? agentCycles : cycles;
    }
    /// Empty if there is none.
    std::string messageOf(const TestSummary& test, const StoredCycle& cycle) const;
};

/// Of up to 1,000 cycles and two million results.
Result<TestOverview> readTestOverview(const std::string& historyPath);

} // namespace covey
