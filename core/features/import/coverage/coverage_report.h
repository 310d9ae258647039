#pragma once

#include "core/base/problem.h"
#include "core/model/code/code_coverage.h"

#include <functional>

namespace covey {

/// Takes one file's counts as they are read. `test` is empty unless the report names the test that they are of.
using CoverageSink = std::function<void(const std::string& test, FileCoverage file)>;

/// Streams an LCOV, Cobertura or JaCoCo file, and gives which it was: "lcov", "cobertura" or "jacoco".
Result<std::string> readCoverageReport(const std::string& path, const CoverageSink& sink);

std::string lcovText(const CodeCoverage& coverage);

} // namespace covey
