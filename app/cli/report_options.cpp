#include "app/cli/report_options.h"

#include "app/cli/terminal.h"
#include "core/formats/reports/run_reports.h"
#include "core/workspace/save_file.h"

#include <filesystem>

namespace covey {

ExitStatus statusAfterWriting(const Result<>& written, ExitStatus status)
{
    if (!written) {
        printProblem(written.error());
    }
    return !written && status == ExitStatus::Fine ? ExitStatus::BadInput : status;
}

ExitStatus ReportOptions::write(const RunReport& report, ExitStatus status, bool goalsRequired) const
{
    const auto save = [&](const std::string& path, const std::string& contents) {
        std::error_code ignored;
        create_directories(std::filesystem::path(path).parent_path(), ignored);
        status = statusAfterWriting(saveFile(path, contents), status);
    };
    if (junit) {
        save(*junit, junitReport(report, goalsRequired));
    }
    if (html) {
        save(*html, htmlReport(report));
    }
    return status;
}

} // namespace covey
