#pragma once

#include "core/base/problem.h"
#include "core/model/code/code_scope.h"
#include "core/results/code_subject.h"

namespace covey {

// The code coverage that a history holds of tests, agents and imported reports.

/// Empty if the history cannot be read.
std::vector<CodeSubject> measuredSubjects(const std::string& historyPath);
/// With no subject, the greatest counts of all.
Result<CodeCoverage> codeCoveredBy(const std::string& historyPath, const std::optional<CodeSubject>& subject);
/// Those that reach a line of the scope, the one with the most lines first.
Result<std::vector<Coverer>> whoCovers(const std::string& historyPath, const CodeScope& scope);

struct ScopeCoverage {
    CodeCoverage coverage;
    /// Empty unless a scope was asked for.
    std::vector<Coverer> coverers;
};

/// `scope` is a folder, a file or FILE:FUNCTION as typed in `folder`, and `of` a subject's name. Refuses either if
/// nothing was measured of it.
Result<ScopeCoverage> coverageOfScope(const std::string& historyPath, const std::string& folder,
                                      const std::optional<std::string>& scope, const std::optional<std::string>& of);

} // namespace covey
