#pragma once

#include "app/cli/subcommand.h"
#include "core/features/runnable/runnable.h"
#include "core/results/suite_run.h"

namespace covey {

/// The tests that failed, each with why and the end of its output, and then the totals.
void printSuite(const RunReport& report);
ExitStatus printTests(const Result<TestListing>& listing, bool json);
/// For the line of progress.
std::string suiteProgress(const SuiteRun& run);

} // namespace covey
