#pragma once

#include "core/results/suite_run.h"
#include "core/runtime/workers/run.h"

#include <map>

namespace covey {

/// Whether the agent stands for an existing suite of tests, and has no commands to explore.
inline bool isSuite(const Agent& agent)
{
    return agent.target.driver == "suite";
}

/// As TestResult::test names them, in the suite's own order. Runs no test.
Result<std::vector<std::string>> listSuite(const Agent& agent, RunControl& control);

struct SuiteOptions {
    /// These alone, in this order. One that the suite does not have makes the run inconclusive.
    std::optional<std::vector<std::string>> tests;
    /// The order of `tests` is only a ranking, so those that share state may stay together.
    bool mayRegroup = false;
    std::vector<std::string> skip;
    /// No further test starts after so many, or after so long.
    std::optional<std::uint64_t> mostTests;
    std::optional<double> seconds;
    bool stopAtFailure = false;
    /// Each test's code coverage. It is measured anyway if the agent has a `lines` or `branches` goal.
    bool measureCode = false;
    /// Where the cycle and the coverage are recorded; absent for nowhere.
    std::optional<std::string> historyPath;
    /// See CycleOrigin::label.
    std::string cycleLabel;
    /// The names that some tests are reported and stored under, by their own.
    std::map<std::string, std::string> aliases;
    /// Other runs go with this one, so it is not inconclusive just because the few tests that it has are skipped.
    bool isPart = false;
};

/// A test counts as a step.
SuiteOptions suiteOptionsOf(const RunOptions& options, std::optional<std::string> historyPath);

/// Runs tests one at a time; one that crashes or hangs stops no other. Snapshots and the report have `suite`, and the
/// report has a finding for each test that failed. A history that cannot be written is a warning.
RunReport runSuite(const std::shared_ptr<const Agent>& agent, const SuiteOptions& options, RunObserver& observer,
                   RunControl& control);

} // namespace covey
