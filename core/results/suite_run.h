#pragma once

#include "core/model/code/code_coverage.h"
#include "core/model/trace/failure.h"
#include "core/results/test_cycle.h"

#include <algorithm>
#include <memory>
#include <optional>

namespace covey {

struct SuiteResult {
    TestResult result;
    /// How it failed, if it did: an assertion, an exception, a crash or a hang.
    FailureKind kind = FailureKind::Assertion;
    /// The end of what it wrote; kept only if it failed.
    std::string output;
    /// All zero unless it was measured.
    CodeTotals code;
};

/// A run of a suite, so far.
struct SuiteRun {
    /// All that are to run, in order. If the runner fails outside its tests, that is put in as one more.
    std::shared_ptr<const std::vector<std::string>> planned;
    /// Of the first so many of those.
    std::vector<SuiteResult> results;
    /// Its number in the history, once it is recorded.
    std::optional<std::int64_t> cycle;

    std::size_t count(TestVerdict verdict) const
    {
        return std::ranges::count_if(results, [&](const SuiteResult& each) { return each.result.verdict == verdict; });
    }
    std::size_t failures() const { return count(TestVerdict::Failed) + count(TestVerdict::Error); }
    std::size_t notRun() const { return planned->size() - results.size(); }
};

} // namespace covey
