#pragma once

#include "app/cli/subcommand.h"
#include "core/features/export/reports/save_outputs.h"

namespace covey {

/// Reports a failed write. That puts the command out of order, unless it has a finding to tell of.
ExitStatus statusAfterWriting(const Result<>& written, ExitStatus status);

/// `--junit` and `--html`, and where a command has them `--trace` and `--lcov`.
struct ReportOptions : OutputFiles {
    Option junitOption() { return {"--junit", "Write the result as JUnit XML", &junit, "OUT"}; }
    Option htmlOption()
    {
        return {"--html", "Write a page with the failure, the state graph and the heat map", &html, "OUT"};
    }

    /// Saves the files, prints what fails, and gives the command's status.
    ExitStatus write(const ReportedRuns& reported) const;
    ExitStatus write(const RunReport& report) const { return write(ReportedRuns{{&report, 1}, report.verdict}); }
};

} // namespace covey
