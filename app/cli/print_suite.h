#pragma once

#include "app/cli/subcommand.h"
#include "core/features/suite/suite.h"

namespace covey {

/// The tests that failed, each with why and the end of its output, and then the totals.
void printSuite(const RunReport& report);
ExitStatus printTests(const Result<std::vector<std::string>>& tests, bool json);
/// For the line of progress.
std::string suiteProgress(const SuiteRun& run);

} // namespace covey
