#include "core/history/history.h"

#include "core/base/parse_number.h"
#include "core/history/run_queries.h"
#include "core/history/stored_forms.h"
#include "core/model/agent/agent_secrets.h"
#include "core/model/trace/trace_file.h"

namespace covey {
namespace {

constexpr std::size_t rememberedCauses = 16;
constexpr std::size_t rememberedTraces = 32;
constexpr std::size_t rememberedSteps = 100'000;

/// At most four traces of each cause, so that one that fails in ever new ways does not crowd out the others.
/// Traces with lanes are left out, since a run would play them as if they had none.
std::vector<Trace> rememberedFailures(Database& database, const std::string& agent)
{
    Rows rows = database.query(
        "SELECT trace FROM (SELECT * FROM causes WHERE agent = ?1 ORDER BY last_seen DESC LIMIT ?2) AS c, failures"
        " WHERE failures.rowid IN (SELECT rowid FROM failures"
        "  WHERE (agent, kind, command, cause) = (c.agent, c.kind, c.command, c.cause) ORDER BY seen DESC LIMIT 4)"
        " AND steps <= ?3 AND failures.kind NOT IN ('timing', 'statistic')"
        " GROUP BY trace ORDER BY max(seen) DESC, max(run) DESC LIMIT ?4",
        {agent, rememberedCauses, rememberedSteps, rememberedTraces});
    std::vector<Trace> traces;
    for (std::size_t steps = 0; rows.next();) {
        Result<TraceFile> file = readTraceFile(rows.text());
        if (file && checkIsSequential(file->trace) && steps + file->trace.steps.size() <= rememberedSteps) {
            steps += file->trace.steps.size();
            traces.push_back(std::move(file->trace));
        }
    }
    return traces;
}

void addPairCounts(const Json& counts, IdTable& pairIds, CoverageOverRuns& coverage)
{
    for (const Json& row : counts.children) {
        const std::optional<CommandId> first = coverage.agent->findCommand(row.key);
        for (const Json& cell : row.children) {
            if (const std::optional<CommandId> second = coverage.agent->findCommand(cell.key); first && second) {
                const std::uint32_t id = pairIds.insert(*first * commandLimit + *second);
                coverage.pairs.resize(pairIds.size(), {*first, *second});
                coverage.pairs[id].count += cell.integer;
            }
        }
    }
}

} // namespace

const std::string& History::path() const
{
    return m_database->path();
}

Result<std::vector<RunSummary>> History::runs(const RunFilter& filter, std::size_t limit, const RunSummary* after)
{
    return m_database->read([&] { return selectRuns(*m_database, filter, limit, after); });
}

Result<std::uint64_t> History::countRuns(const RunFilter& filter)
{
    return m_database->read([&] { return countSelectedRuns(*m_database, filter); });
}

Result<std::int64_t> History::findRun(std::string_view name)
{
    constexpr std::size_t shortestUuid = 8;
    return m_database->read([&] {
        std::optional<std::int64_t> run;
        if (const std::optional<std::int64_t> number = parseNumber<std::int64_t>(name)) {
            run = m_database->integer("SELECT id FROM runs WHERE id = ?", {number});
        } else if (name == "last") {
            run = m_database->integer("SELECT id FROM runs ORDER BY started DESC, id DESC LIMIT 1");
        }
        if (!run && name.size() >= shortestUuid) {
            run = m_database->integer("SELECT min(id) FROM runs WHERE uuid BETWEEN lower(?1) AND lower(?1) || 'g' "
                                      "HAVING count(*) = 1",
                                      {name});
        }
        if (!run) {
            throw Refusal{message("there is no run '%1'; 'covey history list' shows those that there are", name)};
        }
        return *run;
    });
}

Result<std::vector<std::string>> History::agents()
{
    return m_database->read([&] {
        // Leaps through the index from one name to the next.
        Rows rows = m_database->query(
            "WITH RECURSIVE names (name) AS (SELECT min(agent) FROM runs UNION ALL"
            " SELECT (SELECT min(agent) FROM runs WHERE agent > name) FROM names WHERE name NOT NULL)"
            " SELECT name FROM names WHERE name NOT NULL");
        return rows.all(&Rows::text);
    });
}

Result<std::vector<std::string>> History::tags()
{
    return m_database->read(
        [&] { return m_database->query("SELECT DISTINCT tag FROM tags ORDER BY 1").all(&Rows::text); });
}

Result<std::vector<FailureGroup>> History::failureGroups(const std::optional<std::string>& agent, std::size_t limit)
{
    return m_database->read([&] {
        const std::string ofCause = "(SELECT rowid FROM failures WHERE (agent, kind, command, cause) = (c.agent, "
                                    "c.kind, c.command, c.cause) ORDER BY ";
        Rows rows = m_database->query(
            "SELECT c.agent, c.kind, c.command, c.cause, c.failures, c.first_seen, c.last_seen, a.run,"
            " (SELECT git_commit FROM runs WHERE id = a.run), z.run, (SELECT git_commit FROM runs WHERE id = z.run),"
            " z.number, z.message, z.steps,"
            " EXISTS (SELECT 1 FROM runs WHERE agent = c.agent AND verdict = 'passed' AND started > c.last_seen"
            "  AND (c.kind <> 'difference' OR strategy = 'replay' OR instruments LIKE '%a second target%')"
            "  AND NOT stopped AND iif(strategy IN ('adaptive', 'random'),"
            "   NOT EXISTS (SELECT 1 FROM commands WHERE run = runs.id AND name = c.command AND count = 0),"
            "   (replayed_kind, replayed_command, replayed_cause) = (c.kind, c.command, c.cause)))"
            " FROM (SELECT * FROM causes WHERE ?1 IS NULL OR agent = ?1 ORDER BY last_seen DESC LIMIT ?2) AS c"
            " JOIN failures AS a ON a.rowid = "
                + ofCause + "seen, run LIMIT 1) JOIN failures AS z ON z.rowid = " + ofCause
                + "seen DESC, run DESC LIMIT 1) ORDER BY c.last_seen DESC",
            {agent, limitCell(limit)});
        return rows.all([](Rows& row) {
            return FailureGroup{.cause = {row.text(), row.text(), row.text(), row.text()},
                                .failures = row.count(),
                                .firstSeen = row.integer(),
                                .lastSeen = row.integer(),
                                .firstRun = row.integer(),
                                .firstCommit = row.text(),
                                .lastRun = row.integer(),
                                .lastCommit = row.text(),
                                .number = row.count(),
                                .message = row.text(),
                                .steps = row.count(),
                                .passedSince = row.flag()};
        });
    });
}

Result<CoverageOverRuns> History::coverageOverRuns(const RunFilter& filter, std::size_t limit)
{
    Result<std::vector<RunSummary>> found = runs(filter, limit);
    if (!found) {
        return fail(found.error());
    }
    std::erase_if(*found, [](const RunSummary& run) { return !run.isFinished() || run.steps == 0; });
    if (found->empty()) {
        return {};
    }
    const Result<StoredRun> newest = load(found->front().id, Traces::Skip);
    if (!newest) {
        return fail(newest.error());
    }
    CoverageOverRuns coverage{.runs = {found->rbegin(), found->rend()},
                              .agent = newest->report.agent,
                              .feasibility = newest->report.feasibility};
    return m_database->read([&] {
        IdTable pairIds;
        for (const RunSummary& run : coverage.runs) {
            Rows row = m_database->query("SELECT pair_counts FROM reports WHERE run = ?", {run.id});
            addPairCounts(orRefuse(parseJson(row.next() ? row.text() : "{}")), pairIds, coverage);
            coverage.coveredSoFar.push_back(coverage.pairs.size());
        }
        return std::move(coverage);
    });
}

Result<Memory> History::recall(const Agent& agent)
{
    return m_database->read([&] {
        Rows learned
            = m_database->query("SELECT data FROM learned JOIN agent_versions ON id = version WHERE digest = ?",
                                {agentDigest(concealedSource(agent))});
        return Memory{rememberedFailures(*m_database, agent.name), learned.next() ? learned.text() : ""};
    });
}

Result<Marks> History::marks(std::int64_t run, RecordingIndex recordingIndex)
{
    return m_database->read([&] { return selectMarks(*m_database, run, recordingIndex); });
}

Result<std::optional<std::pair<std::int64_t, RecordingIndex>>> History::findTrace(const std::string& agent,
                                                                                  const Trace& trace)
{
    return m_database->read([&] {
        Rows rows = m_database->query("SELECT run, number FROM failures WHERE agent = ? AND steps = ? AND trace = ? "
                                      "ORDER BY seen DESC LIMIT 1",
                                      {agent, trace.steps.size(), storedTraceText(agent, trace)});
        return rows.next() ? std::optional(std::pair<std::int64_t, RecordingIndex>{rows.integer(), rows.count()})
                           : std::nullopt;
    });
}

} // namespace covey
