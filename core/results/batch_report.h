#pragma once

#include "core/results/run_report.h"

namespace covey {

/// How a command ended that ran any number of agents and suites: a run of a folder, a selection or a team.
struct BatchReport {
    /// One for each agent or suite that ran, or that could not.
    std::vector<RunReport> runs;
    /// On the whole, so at least as bad as each run's.
    Verdict verdict = Verdict::Passed;
    /// What the runs do not say of that verdict: what is missing and what to do, or that nothing had to run.
    Message why;
    /// Mistakes in agents' files, failed writes, and warnings.
    std::vector<Problem> problems;
};

/// A line for each error, as a `why`.
Message describeErrors(std::span<const Problem> problems);

} // namespace covey
