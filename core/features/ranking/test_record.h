#pragma once

#include "core/results/stored_result.h"

#include <array>

namespace covey {

inline constexpr TestId noTest = UINT32_MAX;

/// All that selection remembers of one test. Cycles count from 1, and 0 is never.
struct TestRecord {
    std::uint32_t runs = 0;
    std::uint32_t failures = 0;
    /// Failures since it last passed.
    std::uint32_t streak = 0;
    std::uint32_t lastRun = 0;
    std::uint32_t lastFailure = 0;
    /// As `lastRun`, but being skipped counts too.
    std::uint32_t lastSeen = 0;
    /// How many results the project had by then.
    std::uint64_t resultsWhenSeen = 0;
    /// A bit for each of its last 32 runs, the newest lowest: it failed; it passed only on a retry.
    std::uint32_t failedBits = 0;
    std::uint32_t retriedBits = 0;
    /// Its share of failures over about its last run, and its last 8 and 30.
    std::array<float, 3> rates{};
    /// The share of its recent runs that changed its verdict.
    float flips = 0;
    float seconds = 0;
    /// How much its time varies, from 0 to 1.
    float jitter = 0;
    /// How many tests failed in the cycle of its last failure.
    std::uint32_t failuresInCycle = 0;
    /// Some of those that last failed with it.
    std::array<TestId, 4> partners{noTest, noTest, noTest, noTest};
    /// Of `runs`, those whose time is not known.
    std::uint32_t untimedRuns = 0;

    /// The result is not a skip.
    void add(const StoredResult& result, std::uint32_t cycle, double usualSeconds);

    bool isTimed() const { return runs > untimedRuns; }
    std::uint32_t recentRuns() const { return runs < 32 ? runs : 32; }
    int recentFailures() const;
    int recentFlips() const;
    /// In its last 32 runs it passed on a retry, or changed its verdict six times.
    bool isFlaky() const { return retriedBits != 0 || recentFlips() >= 6; }
};

} // namespace covey
