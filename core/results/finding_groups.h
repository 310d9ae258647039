#pragma once

#include "core/results/run_report.h"

namespace covey {

/// Findings that seem to have one cause, as indices.
struct FindingGroup {
    /// The shortest, of those that are reproducible if any is.
    std::size_t shown = 0;
    /// All of them, in the order in which they were found.
    std::vector<std::size_t> members;
};

/// Judges by the shrunk traces and the stacks, and keeps findings apart when in doubt: a bug that hides behind another
/// costs more than one that is told twice. Each finding is in one group, and groups are in the order of their first.
std::vector<FindingGroup> groupFindings(const Agent& agent, std::span<const Finding> findings);

/// The commands in which the group's other findings showed, each once.
std::vector<std::string> alsoShowsIn(const FindingGroup& group, std::span<const Finding> findings);

} // namespace covey
