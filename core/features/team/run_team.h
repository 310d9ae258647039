#pragma once

#include "core/features/team/team_options.h"
#include "core/results/batch_report.h"
#include "core/results/run_control.h"

namespace covey {

struct TeamReport : BatchReport {
    team::Cycle cycle;
};

/// Shown the cycle so far, on the thread that runs it, whenever something has happened.
using TeamObserver = std::function<void(const team::Cycle&)>;

/// One cycle of the agents and suites in a folder. It is stored if there is a history path; one that cannot be written
/// is a warning. Of `control`, only stop() has an effect.
Result<TeamReport> runTeam(const TeamOptions& options, const TeamObserver& observer, RunControl& control);

} // namespace covey
