#include "core/history/history.h"
#include "core/history/parts.h"
#include "core/history/run_queries.h"
#include "core/results/recording/recording.h"

namespace covey {
namespace {

Result<> checkRun(History& history, const StoredRun& run)
{
    const auto recording = history.recording(run, 0);
    if (!recording) {
        return fail(recording.error());
    }
    const Recording& steps = **recording;
    const RunSummary& summary = run.summary;
    if (summary.status == Unfinished::Running) {
        return {};
    }
    if (steps.size() - steps.resets().size() != summary.keptSteps || steps.last() != summary.steps + summary.episodes) {
        return fail(message("some of the recorded steps are missing"));
    }
    if ((summary.status == Verdict::Failed) == run.report.findings.empty() && summary.status != Verdict::OutOfOrder) {
        return fail(message("its failures do not match its verdict"));
    }
    Result<> whole = steps.verify();
    for (RecordingIndex recordingIndex = 1; whole && recordingIndex <= run.report.findings.size(); ++recordingIndex) {
        whole = history.recording(run, recordingIndex).and_then([](const auto& shrunk) { return shrunk->verify(); });
    }
    return whole;
}

} // namespace

Result<HistoryCheck> History::check(const Progress& progress)
{
    HistoryCheck check;
    const auto report = [&](Message what) { check.problems.push_back({.message = std::move(what), .file = path()}); };
    std::vector<std::int64_t> runs;
    const Result<> checked = m_database->attempt([&] {
        for (Rows rows = m_database->query("PRAGMA integrity_check(10)"); rows.next();) {
            if (const std::string finding = rows.text(); finding != "ok") {
                report(message("the file is damaged: %1", finding.substr(finding.find('\n') + 1)));
            }
        }
        for (Rows rows = m_database->query("SELECT DISTINCT \"table\", parent FROM pragma_foreign_key_check");
             rows.next();) {
            const std::string table = rows.text();
            report(message("table '%1' has rows that belong to nothing in '%2'", table, rows.text()));
        }
    });
    const Result<> listed = m_database->read([&] {
        runs = selectRunIds(*m_database, {});
        for (const HistoryPart* part : historyParts) {
            std::ranges::for_each(part->check(*m_database), report);
        }
    });
    if (!checked || !listed) {
        check.problems.push_back((checked ? listed : checked).error());
    }
    for (const std::int64_t id : runs) {
        if (progress && !progress(check.runs, runs.size())) {
            break;
        }
        const Result<StoredRun> run = load(id);
        const Result<> whole = run ? checkRun(*this, *run) : fail(run.error());
        if (!whole && countRuns({.ids = {id}}) == std::uint64_t{0}) {
            continue;
        }
        ++check.runs;
        check.interrupted += run && run->summary.status == Unfinished::Interrupted ? 1 : 0;
        if (!whole) {
            report(message("run %1: %2", id, whole.error().message));
        }
    }
    return check;
}

} // namespace covey
