#include "core/history/run_rows.h"

#include "core/base/text.h"
#include "core/history/coverage_tables.h"
#include "core/history/stored_forms.h"
#include "core/model/agent/agent_secrets.h"
#include "core/model/language/comments.h"
#include "core/model/progress/feedback_progress.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"
#include "core/results/recording/block_outline.h"
#include "core/results/recording/packed_counts.h"
#include "core/results/recording/split_events.h"

#include <QDateTime>
#include <QUuid>

#include <filesystem>

namespace covey {
namespace {

Cell textOrNull(const std::string& text)
{
    return text.empty() ? Cell(nullptr) : Cell(text);
}

std::string pairCountsText(const Agent& agent, const CoverageCounts& counts)
{
    Value rows = Value::map();
    for (const PairCount& pair : counts.pairs) {
        const Value first = Value::string(agent.commands[pair.first].name);
        if (rows.asMap().find(first) == nullptr) {
            rows.editMap().set(first, Value::map());
        }
        rows.editMap().find(first)->editMap().set(Value::string(agent.commands[pair.second].name),
                                                  Value::unsignedInteger(pair.count));
    }
    return toJson(rows);
}

void insertOutput(Database& database, std::int64_t run, std::size_t failure, std::span<const OutputPiece> pieces)
{
    for (std::size_t number = 0; const OutputPiece& piece : pieces) {
        database.execute("INSERT INTO output VALUES (?, ?, ?, ?, ?, ?)",
                         {run, failure, number++, piece.step, piece.isError, toValidUtf8(piece.text)});
    }
}

void insertBlocks(Database& database, std::int64_t run, RecordingIndex recordingIndex,
                  std::span<const NumberedBlock> blocks, Outliner& outliner)
{
    for (const auto& [number, block, coverage] : blocks) {
        const Position before = block.stepsBefore + block.episodesBefore;
        const std::string outline = packOutline(outliner.outline(orRefuse(unpackEvents(block.packed)), before), before);
        database.execute("INSERT INTO blocks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                         {run, recordingIndex, number, block.stepsBefore, block.steps, block.episodesBefore,
                          block.episodes, Blob{outline}, coverage.empty() ? Cell(nullptr) : Cell(Blob{coverage}),
                          Blob{block.packed}});
    }
}

void insertCommands(Database& database, std::int64_t run, const Agent& agent, const CoverageCounts& counts)
{
    for (std::size_t command = 0; command < counts.commands.size(); ++command) {
        const auto quantile = [&](double fraction) {
            const bool timed = command < counts.times.size() && counts.times[command].total > 0;
            return timed ? Cell(counts.times[command].quantileNanoseconds(fraction)) : Cell(nullptr);
        };
        database.execute(
            "INSERT INTO commands VALUES (?, ?, ?, ?, ?, ?)",
            {run, agent.commands[command].name, counts.commands[command], quantile(0.5), quantile(0.95), quantile(1)});
    }
}

/// What was learned of another text of the agent no longer holds; of the same text with other constants, it does.
void replaceLearned(Database& database, std::int64_t run, const RunReport& report)
{
    database.execute("DELETE FROM learned WHERE (SELECT name = ? AND text <> ? FROM agent_versions WHERE id = version)",
                     {report.agent->name, concealedSource(*report.agent).text});
    database.execute("INSERT OR REPLACE INTO learned SELECT version, ? FROM runs WHERE id = ?",
                     {Blob{report.learned}, run});
}

} // namespace

std::string optionsText(const ExploreOptions& options)
{
    const auto cap
        = [](std::optional<std::uint64_t> steps) { return steps ? Value::unsignedInteger(*steps) : Value(); };
    return toJson(Value::record({{"steps", cap(options.steps)},
                                 {"time", options.seconds ? Value::real(*options.seconds) : Value()},
                                 {"episode_steps", cap(options.episodeSteps)},
                                 {"until_goal", Value::boolean(options.untilGoal)},
                                 {"skip", jsonList(options.skip, jsonText)}}));
}

std::int64_t insertRun(Database& database, const NewRun& run, const RunOrigin& origin)
{
    const Agent& agent = *run.agent;
    const AgentSource source = concealedSource(agent);
    const std::string digest = agentDigest(source);
    database.execute("INSERT OR IGNORE INTO agent_versions (digest, name, overrides, text) VALUES (?, ?, ?, ?)",
                     {digest, agent.name, overridesText(source.overrides), source.text});
    const std::filesystem::path file = agentPath(agent);
    database.execute("INSERT INTO runs (uuid, agent, version, file, started, verdict, strategy, seed, options, host,"
                     " git_commit, git_branch, covey_version) VALUES (?, ?,"
                     " (SELECT id FROM agent_versions WHERE digest = ?), ?, ?, 'running', ?, ?, ?, ?, ?, ?, ?)",
                     {QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(), agent.name, digest,
                      file.lexically_proximate(database.folder()).string(), run.started, run.strategy, run.seed,
                      run.options, origin.host, textOrNull(origin.commit), textOrNull(origin.branch), COVEY_VERSION});
    const std::int64_t id = database.connection().getLastInsertRowid();
    if (const std::optional<BranchPoint>& parent = run.parent) {
        database.execute("UPDATE runs SET parent = ?, parent_failure = ?, parent_step = ? WHERE id = ?",
                         {parent->run, parent->recording, parent->step, id});
    }
    return id;
}

void changeBlocks(Database& database, std::int64_t run, const BlockChanges& changes, Outliner& outliner)
{
    std::int64_t keptSteps = 0;
    std::uint64_t steps = 0;
    std::uint64_t episodes = 0;
    insertBlocks(database, run, 0, changes.added, outliner);
    for (const auto& [number, block, coverage] : changes.added) {
        keptSteps += static_cast<std::int64_t>(block.steps);
        steps = std::max(steps, block.stepsBefore + block.steps);
        episodes = std::max(episodes, block.episodesBefore + block.episodes);
    }
    for (const auto& [first, last] : changes.removed) {
        Rows removed = database.query(
            "DELETE FROM blocks WHERE run = ? AND failure = 0 AND number BETWEEN ? AND ? RETURNING steps",
            {run, first, last});
        while (removed.next()) {
            keptSteps -= removed.integer();
        }
    }
    database.execute("UPDATE runs SET kept_steps = kept_steps + ?, steps = max(steps, ?), episodes = max(episodes, ?), "
                     "seconds = max(? - started, 0) / 1000.0 WHERE id = ?",
                     {keptSteps, steps, episodes, QDateTime::currentMSecsSinceEpoch(), run});
}

void insertReport(Database& database, std::int64_t run, const RunReport& report)
{
    const Agent& agent = *report.agent;
    const GoalProgress pairs = coverageOf(Goal::Type::Pairs, agent, report.counts, report.feasibility);
    database.execute("UPDATE runs SET finished = ?, verdict = ?, stopped = ?, strategy = ?, seed = ?, steps = ?, "
                     "episodes = ?, seconds = ?, pairs_covered = ?, pairs_total = ?, goal_met = ? WHERE id = ?",
                     {QDateTime::currentMSecsSinceEpoch(), verdictName(report.verdict), report.stopped, report.strategy,
                      report.seed, report.counts.steps, report.counts.episodes, report.seconds, pairs.covered,
                      pairs.total, !report.goals.empty() && allMet(report.goals), run});
    if (report.jobs > 0) {
        database.execute("UPDATE runs SET options = json_set(options, '$.jobs', ?) WHERE id = ?", {report.jobs, run});
    }
    if (report.feedback) {
        database.execute("UPDATE runs SET options = json_set(options, '$.edges', ?, '$.corpus', ?) WHERE id = ?",
                         {report.feedback->curve.back().edges, report.feedback->curve.back().episodes, run});
    }
    const Value warnings = jsonList(report.warnings, [](const Message& warning) { return jsonText(warning.text()); });
    const Problem problem = report.problem.value_or(Problem());
    database.execute("INSERT INTO reports VALUES (?, ?, nullif(?, 0), nullif(?, 0), ?, ?, ?, ?, ?, ?)",
                     {run, textOrNull(problem.message.text()), problem.line, problem.column, toJson(warnings),
                      report.outputDropped, pairCountsText(agent, report.counts), Blob{packCounts(report.counts, true)},
                      Blob{packFeasibility(report.feasibility)}, textOrNull(report.why.text())});
    insertCommands(database, run, agent, report.counts);
    insertOutput(database, run, 0, report.output);
    insertRunCode(database, run, report);
    for (std::size_t number = 0; Finding finding : report.findings) {
        finding.failure.place = concealedPlace(agent, finding.failure.place);
        insertFinding(database, run, ++number, agent, finding);
    }
    if (!report.learned.empty()) {
        replaceLearned(database, run, report);
    }
}

std::string storedCause(Database& database, std::int64_t run, const Failure& failure)
{
    Rows rows = database.query("SELECT cause FROM causes WHERE agent = (SELECT agent FROM runs WHERE id = ?)"
                               " AND kind = ? AND command = ? AND instr(cause, '//') ORDER BY last_seen DESC",
                               {run, failureKindName(failure.kind), failure.command.value_or("")});
    while (rows.next()) {
        if (std::string stored = rows.text(); isSameCause(stored, failure.cause)) {
            return stored;
        }
    }
    return failure.cause;
}

void insertFinding(Database& database, std::int64_t run, std::size_t number, const Agent& agent, const Finding& finding)
{
    const Failure& failure = finding.failure;
    const std::string cause = storedCause(database, run, failure);
    database.execute("DELETE FROM failures WHERE run = ? AND number = ?", {run, number});
    for (const std::string table : {"blocks", "output", "marks"}) {
        database.execute("DELETE FROM " + table + " WHERE run = ? AND failure = ?", {run, number});
    }
    database.execute("INSERT INTO failures SELECT id, ?, started, agent, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ? "
                     "FROM runs WHERE id = ?",
                     {number, failureKindName(failure.kind), failure.command.value_or(""), cause, failure.message,
                      failure.place.offset, failure.place.length, finding.foundAtStep, finding.episode,
                      finding.originalSteps, finding.trace.steps.size(), finding.repeats, finding.replays,
                      finding.shrinkingCutShort, failure.stack, storedTraceText(agent.name, finding.trace), run});
    Outliner outliner;
    insertBlocks(database, run, number, splitIntoBlocks(agent, finding.events).added, outliner);
    insertOutput(database, run, number, outputOf(finding));
    changeMarks(database, run, number, marksOf(finding.trace));
}

void changeMarks(Database& database, std::int64_t run, RecordingIndex recordingIndex, const Marks& marks)
{
    for (const auto& [step, mark] : marks) {
        database.execute("DELETE FROM marks WHERE (run, failure, step) = (?, ?, ?)", {run, recordingIndex, step});
        if (mark != Mark()) {
            database.execute("INSERT INTO marks VALUES (?, ?, ?, ?, ?)",
                             {run, recordingIndex, step, mark.bookmarked, toValidUtf8(mark.note)});
        }
    }
}

} // namespace covey
