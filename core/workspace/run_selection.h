#pragma once

#include "core/selection/selector.h"
#include "core/suite/suite.h"

namespace covey {

/// A suite agent, and the tests that it has now.
struct ListedSuite {
    std::shared_ptr<const Agent> agent;
    std::vector<std::string> tests;
};

Result<ListedSuite> openSuite(const std::string& path, RunControl& control);

struct SelectionRun {
    std::vector<TestCase> selected;
    std::vector<ListedSuite> suites;
    std::vector<std::string> changedFiles;
    std::string historyPath;
    /// See CycleOrigin::label.
    std::string cycleLabel;
    bool stopAtFailure = false;
};

/// Runs the selected tests through the suites that have them, and then each selected agent for as long as it usually
/// runs. Gives a report for each suite and agent; all is recorded.
Result<std::vector<RunReport>> runSelection(const SelectionRun& run, RunObserver& observer, RunControl& control);

} // namespace covey
