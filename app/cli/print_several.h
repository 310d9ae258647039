#pragma once

#include "core/results/run_report.h"

namespace covey {

/// What `covey run` did with a folder, or with several files.
struct SeveralRuns {
    std::vector<RunReport> reports;
    /// Of the agents' files, and of writing.
    std::vector<Problem> problems;
    Verdict verdict = Verdict::Passed;
    /// What the reports do not say of that verdict.
    Message why;
};

/// As soon as it has ended. With `json`, only its warnings.
void printOneOfSeveral(const RunReport& report, bool json);
void printSeveral(const SeveralRuns& runs, bool json);

} // namespace covey
