#pragma once

#include "core/results/run_observer.h"

#include <map>

namespace covey {

/// Which of a suite's tests run, and how they are recorded.
struct TestOptions {
    /// These alone, in this order. One that the suite does not have makes the run inconclusive.
    std::optional<std::vector<std::string>> only;
    /// That order is just a ranking, so tests that share state may stay together.
    bool mayRegroup = false;
    std::vector<std::string> skip;
    /// No further test starts after so many, or after so long.
    std::optional<std::uint64_t> mostTests;
    std::optional<double> seconds;
    bool stopAtFailure = false;
    /// See CycleOrigin::label.
    std::string cycleLabel;
    /// From a test's own name to the one that it is reported and stored under.
    std::map<std::string, std::string> aliases;
    /// Other runs go with this one, so it is not inconclusive just because its few tests are skipped.
    bool isPart = false;
    /// The test runner stays up for the next run, which must measure code if and only if this one does.
    bool keepsRunner = false;
};

/// An agent follows `options`. A suite follows `tests`, and of the options only whether to measure code.
struct RunRequest {
    RunOptions options;
    /// Absent: nothing is read or recorded. A history that cannot be written is a warning.
    std::optional<std::string> historyPath;
    TestOptions tests;
    /// For an agent: a module, a library or a git revision on which each call is made too.
    std::optional<std::string> against;
};

struct TestListing {
    /// As TestResult::test names them, in the suite's own order.
    std::vector<std::string> tests;
    /// Those of them that are files which could not be loaded.
    std::vector<std::string> brokenFiles;
    /// All of them run in one process, so one can leave state for the next.
    bool sharesProcess = false;
};

/// What a run, a selection or a team runs: an agent, or an existing suite of tests. makeRunnable() chooses which.
/// Any thread may use it, one at a time. Once its RunControl has been stopped, it runs nothing more.
class Runnable {
public:
    virtual ~Runnable() = default;

    /// It consists of named tests, and has no steps to trace or steer.
    virtual bool hasTests() const = 0;
    /// Whether that may be the name of one of its commands or tests. Starts nothing.
    virtual bool mayContain(const std::string& name) const = 0;
    /// Runs no test. An agent has none, and a suite with none is an error.
    /// With `keepsRunner`, the next run need not list them again, and measures code only if a goal asks for it.
    virtual Result<TestListing> listTests(bool keepsRunner) = 0;
    virtual RunReport run(const RunRequest& request, RunObserver& observer) = 0;
};

} // namespace covey
