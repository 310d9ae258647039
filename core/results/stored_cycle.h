#pragma once

#include "core/results/stored_result.h"

#include <algorithm>

namespace covey {

/// Orders cycles: by when they ran, and then as they were added.
struct CyclePlace {
    std::int64_t moment = INT64_MIN;
    std::int64_t position = 0;
};

struct StoredCycle {
    std::int64_t id = 0;
    CyclePlace place;
    CycleOrigin origin;
    /// Changes in tests' times up to it are accepted.
    bool isBaseline = false;
    /// Sorted by test.
    std::vector<StoredResult> results;

    /// Its label, or else its number.
    std::string name() const { return origin.label.empty() ? std::to_string(id) : origin.label; }
    /// Null if the test was not in it.
    const StoredResult* find(TestId test) const
    {
        const auto found = std::ranges::lower_bound(results, test, {}, &StoredResult::test);
        return found != results.end() && found->test == test ? &*found : nullptr;
    }
};

/// By TestId.
struct KnownTests {
    std::vector<std::string> names;
    std::vector<std::string> files;
};

/// An agent's run, as a result of a test.
struct AgentResult {
    std::string agent;
    /// Absolute.
    std::string file;
    TestVerdict verdict = TestVerdict::Passed;
    double seconds = 0;
    std::int64_t run = 0;
    std::int64_t started = 0;
};

} // namespace covey
