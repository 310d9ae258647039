#pragma once

#include "core/features/team/team_options.h"
#include "core/results/run_control.h"
#include "core/results/run_report.h"

namespace covey {

struct TeamReport {
    team::Cycle cycle;
    /// Mistakes in agents' files, and warnings.
    std::vector<Problem> problems;
    /// One for each agent or suite that ran or is out of order.
    std::vector<RunReport> runs;
};

/// Shown the cycle so far, on the thread that runs it, whenever something has happened.
using TeamObserver = std::function<void(const team::Cycle&)>;

/// One cycle of the agents and suites in a folder. It is stored if there is a history path; one that cannot be written
/// is a warning. Of `control`, only stop() has an effect.
Result<TeamReport> runTeam(const TeamOptions& options, const TeamObserver& observer, RunControl& control);

} // namespace covey
