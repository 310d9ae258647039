#pragma once

#include "app/cli/subcommand.h"
#include "core/supervisor/run_report.h"

namespace covey {

/// Gives `status`, unless all was well and the file could not be written, which it then reports.
ExitStatus statusAfterWriting(const Result<>& written, ExitStatus status);

/// `--junit` and `--html`.
struct ReportOptions {
    std::optional<std::string> junit;
    std::optional<std::string> html;

    Option junitOption() { return {"--junit", "Write the result as JUnit XML", &junit, "OUT"}; }
    Option htmlOption()
    {
        return {"--html", "Write a page with the failure, the state graph and the heat map", &html, "OUT"};
    }
    /// Gives the run's `status`, unless all was well and a report could not be written.
    ExitStatus write(const RunReport& report, ExitStatus status, bool goalsRequired = false) const;
};

} // namespace covey
