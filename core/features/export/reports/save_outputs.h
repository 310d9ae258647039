#pragma once

#include "core/features/export/reports/run_reports.h"

namespace covey {

/// The files that a command is asked to leave.
struct OutputFiles {
    /// Only of a single run: its shrunk failure, or else the hardest test that evolved, or else its last episode.
    std::optional<std::string> trace;
    /// Only if some run measured code.
    std::optional<std::string> lcov;
    std::optional<std::string> html;
    std::optional<std::string> junit;
};

/// Writes them in that order, and gives the writes that failed. After one has, the later reports say so and do not
/// pass.
std::vector<Problem> saveOutputs(const OutputFiles& files, ReportedRuns reported);

} // namespace covey
