#pragma once

#include "core/base/problem.h"

namespace covey {

/// What one test or agent is known to execute.
struct CodeReach {
    std::string test;
    bool isAgent = false;
    /// Indices into CoveredCode::files, rising.
    std::vector<std::uint32_t> files;
    /// For each of those files: how many lines this one executes, over the most that any does; above 0 and up to 1.
    std::vector<float> shares;
};

/// The latest known coverage of each test that has any.
struct CoveredCode {
    /// Absolute, or relative to the workspace; selection matches a changed file by the end of its path.
    std::vector<std::string> files;
    std::vector<CodeReach> tests;
};

/// A history that does not exist is an empty one.
Result<CoveredCode> readCoveredCode(const std::string& historyPath);

} // namespace covey
