#include "core/features/export/reports/save_outputs.h"

#include "core/features/import/coverage/coverage_report.h"
#include "core/features/workspace/save_file.h"
#include "core/features/workspace/traces.h"
#include "core/model/code/measured_code.h"
#include "core/model/trace/journal.h"
#include "core/results/batch_report.h"
#include "core/results/quality_report.h"

namespace covey {
namespace {

Result<> saveTraceOfRun(const std::string& path, const RunReport& report)
{
    const Agent& agent = *report.agent;
    if (!report.findings.empty()) {
        return saveTrace(path, agent, report.findings[0].trace, report.findings[0].failure);
    }
    if (report.strategy != strategyName(StrategyKind::Evolve)) {
        return saveTrace(path, agent, report.lastEpisode, std::nullopt);
    }
    const std::optional<Specimen>& hardest = report.quality->best[report.quality->leadingGoal];
    return saveTrace(path, agent, hardest ? lastEpisodeOf(agent, *hardest->events) : Trace(), std::nullopt);
}

Result<> saveLcovOfRuns(const std::string& path, std::span<const RunReport> reports)
{
    CodeCoverage all;
    bool isMeasured = false;
    for (const RunReport& report : reports) {
        if (report.code) {
            all.merge(report.code->coverage, Combine::Sum);
            isMeasured = true;
        }
    }
    return isMeasured ? saveFile(path, lcovText(all)) : Result<>();
}

} // namespace

std::vector<Problem> saveOutputs(const OutputFiles& files, ReportedRuns reported)
{
    std::vector<Problem> failures;
    const auto note = [&](const Result<>& written) {
        if (!written) {
            failures.push_back(written.error());
            reported.verdict = worstOf(reported.verdict, Verdict::OutOfOrder);
            reported.why = describeErrors(failures);
        }
    };
    if (files.trace && reported.runs.size() == 1) {
        note(saveTraceOfRun(*files.trace, reported.runs[0]));
    }
    if (files.lcov) {
        note(saveLcovOfRuns(*files.lcov, reported.runs));
    }
    for (const auto& [path, write] : {std::pair(files.html, &htmlReport), std::pair(files.junit, &junitReport)}) {
        if (path) {
            makeFolderFor(*path);
            note(saveFile(*path, write(reported)));
        }
    }
    return failures;
}

} // namespace covey
