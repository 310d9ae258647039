#include "app/cli/report_options.h"

#include "app/cli/terminal.h"
#include "core/formats/reports/run_reports.h"
#include "core/workspace/save_file.h"

#include <filesystem>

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

ExitStatus ReportOptions::write(std::span<const RunReport> runs, ExitStatus status, const Message& why,
                                bool goalsRequired) const
{
    const ReportedRuns reported{runs, verdictBehind(status), why, goalsRequired};
    const auto save = [&](const std::string& path, const std::string& contents) {
        std::error_code ignored;
        create_directories(std::filesystem::path(path).parent_path(), ignored);
        status = statusAfterWriting(saveFile(path, contents), status);
    };
    if (junit) {
        save(*junit, junitReport(reported));
    }
    if (html) {
        save(*html, htmlReport(reported));
    }
    return status;
}

} // namespace covey
