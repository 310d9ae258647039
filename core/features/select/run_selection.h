#pragma once

#include "core/features/ranking/empty_selection.h"
#include "core/features/select/lineup.h"

namespace covey {

struct SelectionRun {
    /// Absent if it is not known what has changed.
    std::optional<std::vector<std::string>> changedFiles;
    std::string historyPath;
    /// See CycleOrigin::label.
    std::string cycleLabel;
    bool stopAtFailure = false;
};

struct SelectionOutcome : SelectionVerdict {
    /// For each suite and agent that ran, or that could not.
    std::vector<RunReport> reports;
};

/// Runs the selected tests through the suites that have them, and then each selected agent for as long as it usually
/// runs. All is recorded. The lineup's suites are spent afterwards.
SelectionOutcome runSelection(const Selection& selection, const Lineup& lineup, const SelectionRun& run,
                              RunObserver& observer, RunControl& control);

} // namespace covey
