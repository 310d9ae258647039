#include "app/cli/report_options.h"

#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/features/export/reports/run_reports.h"
#include "core/features/workspace/save_file.h"

namespace covey {
namespace {

Verdict verdictBehind(ExitStatus status)
{
    switch (status) {
    case ExitStatus::Fine: return Verdict::Passed;
    case ExitStatus::Finding: return Verdict::Failed;
    case ExitStatus::BadInput:
    case ExitStatus::OutOfOrder: return Verdict::OutOfOrder;
    case ExitStatus::Inconclusive: return Verdict::Inconclusive;
    default: return Verdict::Stopped;
    }
}

} // namespace

ExitStatus statusAfterWriting(const Result<>& written, ExitStatus status)
{
    if (!written) {
        printProblem(written.error());
    }
    return !written && status != ExitStatus::Finding ? ExitStatus::OutOfOrder : status;
}

Message describeErrors(std::span<const Problem> problems)
{
    std::vector<std::string> lines;
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Error) {
            lines.push_back(problem.text());
        }
    }
    return message("%1", join(lines, "\n"));
}

Result<> ReportOptions::save(std::span<const RunReport> runs, ExitStatus status, const Message& why,
                             bool goalsRequired) const
{
    ReportedRuns reported{runs, verdictBehind(status), why, goalsRequired};
    const auto saveReport = [](const std::string& path, const std::string& contents) {
        makeFolderFor(path);
        return saveFile(path, contents);
    };
    const Result<> page = html ? saveReport(*html, htmlReport(reported)) : Result<>();
    if (!page) {
        reported.verdict = worstOf(reported.verdict, Verdict::OutOfOrder);
        reported.why = describeErrors({&page.error(), 1});
    }
    const Result<> cases = junit ? saveReport(*junit, junitReport(reported)) : Result<>();
    if (!page && !cases) {
        printProblem(cases.error());
    }
    return page ? cases : page;
}

ExitStatus ReportOptions::write(std::span<const RunReport> runs, ExitStatus status, const Message& why,
                                bool goalsRequired) const
{
    return statusAfterWriting(save(runs, status, why, goalsRequired), status);
}

} // namespace covey
