#pragma once

#include "core/results/run_report.h"

namespace covey {

/// What one command ran.
struct ReportedRuns {
    std::span<const RunReport> runs;
    /// On the whole. It is worse than that of each run if, say, the command was stopped between two.
    Verdict verdict = Verdict::Passed;
    /// What the runs themselves do not say of that verdict.
    Message why;
    bool goalsRequired = false;

    bool needsOwnEntry() const { return runs.empty() || !why.empty() || verdict > worstVerdict(runs); }
};

/// A suite for each run, with a case for the agent as a whole and one for each goal. A goal that was not met is
/// skipped, or with `goalsRequired` a failure. Each further finding has a case of its own. Any verdict but a pass
/// leaves a failure or an error, since CI servers show a skipped case as green.
std::string junitReport(const ReportedRuns& reported);

/// One page that loads nothing and runs no script. For each run: the verdict, each failure, the state graph and the
/// pair heat map.
std::string htmlReport(const ReportedRuns& reported);

} // namespace covey
