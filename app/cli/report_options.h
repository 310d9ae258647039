#pragma once

#include "app/cli/subcommand.h"
#include "core/results/run_report.h"

namespace covey {

/// Reports a failed write. That puts the command out of order, unless it has a finding to tell of.
ExitStatus statusAfterWriting(const Result<>& written, ExitStatus status);

/// For a report's `why`.
Message describeErrors(std::span<const Problem> problems);

/// `--junit` and `--html`.
struct ReportOptions {
    std::optional<std::string> junit;
    std::optional<std::string> html;

    Option junitOption() { return {"--junit", "Write the result as JUnit XML", &junit, "OUT"}; }
    Option htmlOption()
    {
        return {"--html", "Write a page with the failure, the state graph and the heat map", &html, "OUT"};
    }
    /// Gives `status`, unless a report could not be written. `why` says what the runs do not of that status.
    ExitStatus write(std::span<const RunReport> runs, ExitStatus status, const Message& why = {},
                     bool goalsRequired = false) const;
    /// The same, but leaves the first failed write to the caller.
    Result<> save(std::span<const RunReport> runs, ExitStatus status, const Message& why, bool goalsRequired) const;
    ExitStatus write(const RunReport& report) const { return write({&report, 1}, exitStatusOf(report.verdict)); }
};

} // namespace covey
