#include "app/cli/report_options.h"

#include "app/cli/terminal.h"

namespace covey {

ExitStatus statusAfterWriting(const Result<>& written, ExitStatus status)
{
    if (!written) {
        printProblem(written.error());
    }
    return !written && status != ExitStatus::Finding ? ExitStatus::OutOfOrder : status;
}

ExitStatus ReportOptions::write(const ReportedRuns& reported) const
{
    ExitStatus status = exitStatusOf(reported.verdict);
    for (const Problem& failure : saveOutputs(*this, reported)) {
        status = statusAfterWriting(fail(failure), status);
    }
    return status;
}

} // namespace covey
