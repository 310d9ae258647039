#include "core/history/coverage_tables.h"
#include "core/history/history.h"
#include "core/history/run_queries.h"
#include "core/history/stored_forms.h"
#include "core/model/agent/read_agent.h"
#include "core/model/code/code_goals.h"
#include "core/model/progress/feedback_progress.h"
#include "core/model/trace/trace_file.h"
#include "core/results/episode_details.h"
#include "core/results/recording/packed_counts.h"
#include "core/results/recording/recording.h"

#include <filesystem>

namespace covey {
namespace {

std::shared_ptr<const Agent> selectAgent(Database& database, std::int64_t run)
{
    Rows row = database.query("SELECT file, text, overrides, digest FROM runs JOIN agent_versions AS v "
                              "ON v.id = version WHERE runs.id = ?",
                              {run});
    if (!row.next()) {
        throw Refusal{message("the recorded agent is missing")};
    }
    const std::filesystem::path file = (std::filesystem::path(database.folder()) / row.text()).lexically_normal();
    AgentSource source{row.text(), file, file.parent_path(), orRefuse(overridesFromText(row.text()))};
    if (agentDigest(source) != row.text()) {
        throw Refusal{message("the recorded agent is damaged")};
    }
    const auto agent = readAgent(std::move(source)).result();
    if (!agent) {
        throw Refusal{message("the recorded agent cannot be read: %1", agent.error().text())};
    }
    return *agent;
}

std::vector<OutputPiece> selectOutput(Database& database, std::int64_t run, RecordingIndex recordingIndex)
{
    Rows rows = database.query("SELECT step, is_error, text FROM output WHERE run = ? AND failure = ? ORDER BY number",
                               {run, recordingIndex});
    return rows.all([](Rows& row) { return OutputPiece{row.count(), row.flag(), row.text()}; });
}

/// Up to the failure, as Finding::details has them.
std::vector<StepDetail> playFinding(const Agent& agent, const Finding& finding, std::span<const OutputPiece> output)
{
    std::vector<StepDetail> details = detailsOf(agent, finding.events);
    const auto failed = std::ranges::find(details, false, &StepDetail::passed);
    if (failed != details.end()) {
        details.erase(failed + 1, details.end());
    } else if (!details.empty() && details.back().type == StepDetail::Type::Teardown) {
        details.pop_back();
    }
    for (const OutputPiece& piece : output) {
        if (piece.step < details.size()) {
            details[piece.step].output += piece.text;
        }
    }
    return details;
}

bool holdsMoreThanChoices(std::string_view events)
{
    JournalReader reader(events);
    for (Event event; reader.next(event);) {
        if (event.type == EventType::Attached || event.type == EventType::Worker) {
            return true;
        }
    }
    return false;
}

Trace selectChoices(Database& database, std::int64_t run, RecordingIndex recordingIndex)
{
    Rows trace = database.query("SELECT trace FROM failures WHERE run = ? AND number = ?", {run, recordingIndex});
    return orRefuse(readTraceFile(trace.next() ? trace.text() : "")).trace;
}

void selectTrace(Database& database, std::int64_t run, RecordingIndex recordingIndex, const Agent& agent,
                 Finding& finding)
{
    finding.trace = selectChoices(database, run, recordingIndex);
    Rows blocks = database.query("SELECT events FROM blocks WHERE run = ? AND failure = ? ORDER BY number",
                                 {run, recordingIndex});
    while (blocks.next()) {
        finding.events += orRefuse(unpackEvents(blocks.text()));
    }
    if (holdsMoreThanChoices(finding.events)) {
        std::vector<Trace> earlier = std::move(finding.trace.earlier);
        finding.trace = lastEpisodeOf(agent, finding.events);
        finding.trace.earlier = std::move(earlier);
    }
    addMarks(finding.trace, selectMarks(database, run, recordingIndex), 0);
    finding.details = playFinding(agent, finding, selectOutput(database, run, recordingIndex));
}

std::vector<Finding> selectFindings(Database& database, std::int64_t run)
{
    std::vector<Finding> findings;
    Rows rows = database.query("SELECT kind, command, message, cause, place_offset, place_length, stack, found_at_step,"
                               " episode, original_steps, repeats, replays, cut_short"
                               " FROM failures WHERE run = ? ORDER BY number",
                               {run});
    while (rows.next()) {
        Finding finding{.failure = {.kind = failureKindNamed(rows.text()).value_or(FailureKind::Assertion),
                                    .command = rows.text(),
                                    .message = rows.text(),
                                    .cause = rows.text(),
                                    .place = {rows.count(), rows.count()},
                                    .stack = rows.text()},
                        .foundAtStep = rows.count(),
                        .episode = rows.count(),
                        .originalSteps = rows.count(),
                        .repeats = static_cast<int>(rows.integer()),
                        .replays = static_cast<int>(rows.integer()),
                        .shrinkingCutShort = rows.flag()};
        if (finding.failure.command->empty()) {
            finding.failure.command.reset();
        }
        finding.failure.isRepeatable = finding.traceRepeatsIt();
        findings.push_back(std::move(finding));
    }
    return findings;
}

void selectReport(Database& database, std::int64_t run, RunReport& report)
{
    Rows row = database.query(
        "SELECT stopped, problem, problem_line, problem_column, why, warnings, output_dropped,"
        " coverage, feasibility, sound ->> '$.jobs', sound ->> '$.corpus' NOTNULL, sound ->> '$.edges',"
        " sound ->> '$.corpus' FROM reports JOIN (SELECT *, iif(json_valid(options), options, '{}') AS sound FROM runs)"
        " ON id = run WHERE run = ?",
        {run});
    if (!row.next()) {
        throw Refusal{message("the run's report is missing")};
    }
    const Agent& agent = *report.agent;
    report.stopped = row.flag();
    Problem problem{.message = message("%1", row.text()),
                    .file = agent.source.file,
                    .line = static_cast<int>(row.integer()),
                    .column = static_cast<int>(row.integer())};
    if (report.verdict == Verdict::OutOfOrder) {
        report.problem = std::move(problem);
    }
    if (const std::string why = row.text(); report.verdict == Verdict::Inconclusive) {
        report.why = message("%1", why);
    }
    for (const Json warnings = orRefuse(parseJson(row.text())); const Json& warning : warnings.children) {
        report.warnings.push_back(message("%1", warning.string));
    }
    report.outputDropped = row.flag();
    report.counts = orRefuse(unpackCounts(row.text(), agent));
    report.feasibility = orRefuse(unpackFeasibility(row.text(), agent));
    report.jobs = row.count();
    if (row.flag()) {
        report.feedback
            = std::make_shared<FeedbackProgress>(FeedbackProgress{{{report.counts.steps, row.count(), row.count()}}});
    }
    report.findings = selectFindings(database, run);
    report.output = selectOutput(database, run, 0);
    report.code = selectRunCode(database, run, agent);
}

/// `numbers` are those of the recording's blocks.
Recording::Fetch blockFetcher(std::shared_ptr<Database> database, std::int64_t run, RecordingIndex recordingIndex,
                              std::vector<std::int64_t> numbers)
{
    return [database = std::move(database), run, recordingIndex,
            numbers = std::move(numbers)](std::size_t part, Recording::Content content) {
        return database->attempt([&] {
            const std::string column = content == Recording::Content::Events ? "events" : "coverage";
            Rows row = database->query("SELECT " + column + " FROM blocks WHERE run = ? AND failure = ? AND number = ?",
                                       {run, recordingIndex, numbers[part]});
            if (!row.next()) {
                throw Refusal{message("these steps of run %1 are no longer in the history", run)};
            }
            return row.text();
        });
    };
}

} // namespace

Result<StoredRun> History::load(std::int64_t run, Traces traces)
{
    Result<StoredRun> stored = m_database->read([&] {
        RunSummary summary = selectRun(*m_database, run);
        RunReport report{.agent = selectAgent(*m_database, run),
                         .runId = run,
                         .seed = summary.seed,
                         .strategy = summary.strategy,
                         .seconds = summary.seconds};
        report.counts = Coverage(*report.agent).counts();
        if (summary.isFinished()) {
            report.verdict = *summary.verdict();
            selectReport(*m_database, run, report);
        }
        for (RecordingIndex recordingIndex = 1; traces == Traces::Read && recordingIndex <= report.findings.size();
             ++recordingIndex) {
            selectTrace(*m_database, run, recordingIndex, *report.agent, report.findings[recordingIndex - 1]);
        }
        return StoredRun{std::move(summary), std::move(report)};
    });
    if (!stored) {
        return stored;
    }
    RunReport& report = stored->report;
    if (!stored->summary.isFinished()) {
        const auto steps = recording(*stored, 0);
        if (!steps) {
            return fail(steps.error());
        }
        if (Result<Moment> end = (*steps)->momentAt((*steps)->last())) {
            report.counts = std::move(end->counts);
        }
    }
    report.goals = goalProgress(*report.agent, report.counts, report.feasibility);
    if (report.code) {
        addCodeGoals(report.goals, *report.agent, report.code->coverage);
    }
    return stored;
}

Result<std::shared_ptr<const Recording>> History::recording(const StoredRun& run, RecordingIndex recordingIndex)
{
    const RunReport& report = run.report;
    if (recordingIndex > report.findings.size()) {
        return fail(message("run %1 has no failure %2", run.summary.id, recordingIndex));
    }
    return m_database->read([&]() -> std::shared_ptr<const Recording> {
        std::vector<std::int64_t> numbers;
        std::vector<Recording::Part> parts;
        Rows rows = m_database->query("SELECT number, steps_before, steps, episodes_before, episodes,"
                                      " typeof(coverage) = 'blob', outline FROM blocks"
                                      " WHERE run = ? AND failure = ? ORDER BY number",
                                      {run.summary.id, recordingIndex});
        while (rows.next()) {
            numbers.push_back(rows.integer());
            Recording::Part part{rows.count(), rows.count(), rows.count(), rows.count(), rows.flag()};
            part.outline = orRefuse(unpackOutline(rows.text(), part.before()));
            if (part.outline.resets.size() != part.episodes
                || (!parts.empty() && part.before() < parts.back().last())) {
                throw Refusal{message("the recorded steps are damaged")};
            }
            parts.push_back(std::move(part));
        }
        Recording::Extras extras = recordingIndex == 0
            ? extrasOf(report)
            : Recording::Extras{selectOutput(*m_database, run.summary.id, recordingIndex),
                                {{1, report.findings[recordingIndex - 1].failure}},
                                std::nullopt,
                                selectChoices(*m_database, run.summary.id, recordingIndex).earlier};
        return std::make_shared<Recording>(report.agent, std::move(parts),
                                           blockFetcher(m_database, run.summary.id, recordingIndex, std::move(numbers)),
                                           std::move(extras));
    });
}

} // namespace covey
