#pragma once

#include "core/features/ranking/learner.h"

#include <unordered_map>

namespace covey {

/// What reports have said of a listed test under other names: those of its Catch2 sections or its subtests, its name
/// after its file's, or a pytest id whose dots were guessed wrongly. Only the list can tell these from other tests.
struct TestParts {
    /// The one that is likeliest to fail.
    TestId riskiest = 0;
    /// Of them all.
    double seconds = 0;
};

/// For those of `listed` that have any, from the last cycle that had the test or a part of it. `files` are by TestId.
std::unordered_map<TestId, TestParts> findParts(FailureLearner& learner, std::span<const std::string> files,
                                                std::span<const TestId> listed);

} // namespace covey
