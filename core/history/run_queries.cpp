#include "core/history/run_queries.h"

#include "core/base/text.h"

namespace covey {
namespace {

/// A WHERE clause over `runs`.
struct Condition {
    std::string sql = " WHERE 1";
    Cells cells;

    void add(const std::string& clause, const Cells& more = {})
    {
        sql += " AND " + clause;
        cells.insert(cells.end(), more.begin(), more.end());
    }
};

std::string idList(std::span<const std::int64_t> ids)
{
    std::vector<std::string> numbers;
    for (const std::int64_t id : ids) {
        numbers.push_back(std::to_string(id));
    }
    return "(" + join(numbers, ",") + ")";
}

Condition conditionFor(Database& database, const RunFilter& filter)
{
    Condition where;
    // A unary plus keeps SQLite from choosing the index of a broad condition over that of a narrow one.
    const std::string broad = filter.commit || filter.tag || !filter.ids.empty() ? "+" : "";
    if (filter.agent) {
        where.add(broad + "agent = ?", {*filter.agent});
    }
    if (filter.status == Unfinished::Running) {
        where.add("verdict = 'running' AND id NOT IN " + idList(database.interruptedRuns()));
    } else if (filter.status == Unfinished::Interrupted) {
        where.add("(verdict = 'interrupted' OR id IN " + idList(database.interruptedRuns()) + ")");
    } else if (filter.status) {
        where.add(broad + "verdict = ?", {runStatusName(*filter.status)});
    }
    if (filter.since) {
        where.add(broad + "started >= ?", {*filter.since});
    }
    if (filter.until) {
        where.add(broad + "started < ?", {*filter.until});
    }
    if (filter.commit) {
        where.add("git_commit BETWEEN lower(?) AND lower(?) || 'g'", {*filter.commit, *filter.commit});
    }
    if (filter.tag) {
        where.add("id IN (SELECT run FROM tags WHERE tag = ?)", {*filter.tag});
    }
    if (const auto& cause = filter.cause) {
        where.add("id IN (SELECT run FROM failures WHERE (agent, kind, command, cause) = (?, ?, ?, ?))",
                  {cause->agent, cause->kind, cause->command, cause->statement});
    }
    if (!filter.ids.empty()) {
        where.add("id IN " + idList(filter.ids));
    }
    if (!filter.exceptIds.empty()) {
        where.add("id NOT IN " + idList(filter.exceptIds));
    }
    return where;
}

} // namespace

std::vector<RunSummary> selectRuns(Database& database, const RunFilter& filter, std::size_t limit,
                                   const RunSummary* after)
{
    Condition where = conditionFor(database, filter);
    if (after != nullptr) {
        where.add("(started, id) < (?, ?)", {after->started, after->id});
    }
    where.cells.emplace_back(limitCell(limit));
    Rows rows = database.query(
        "SELECT id, uuid, agent, started, verdict, strategy, seed, steps, kept_steps, episodes, seconds, pairs_covered,"
        " pairs_total, host, git_commit, git_branch,"
        " CASE WHEN verdict = 'failed' THEN (SELECT message FROM failures WHERE run = id AND number = 1)"
        " WHEN verdict = 'out_of_order' THEN (SELECT problem FROM reports WHERE run = id)"
        " WHEN verdict = 'inconclusive' THEN (SELECT why FROM reports WHERE run = id) END,"
        " parent, parent_failure, parent_step,"
        " (SELECT json_group_array(tag) FROM tags WHERE run = id)"
        " FROM runs WHERE id IN (SELECT id FROM runs"
            + where.sql + " ORDER BY started DESC, id DESC LIMIT ?) ORDER BY started DESC, id DESC",
        where.cells);
    std::vector<RunSummary> runs;
    while (rows.next()) {
        RunSummary run{.id = rows.integer(),
                       .uuid = rows.text(),
                       .agent = rows.text(),
                       .started = rows.integer(),
                       .status = runStatusNamed(rows.text()).value_or(Unfinished::Interrupted),
                       .strategy = rows.text(),
                       .seed = rows.count(),
                       .steps = rows.count(),
                       .keptSteps = rows.count(),
                       .episodes = rows.count(),
                       .seconds = rows.real(),
                       .pairsCovered = rows.count(),
                       .pairsTotal = rows.count(),
                       .host = rows.text(),
                       .commit = rows.text(),
                       .branch = rows.text(),
                       .headline = rows.text()};
        if (BranchPoint parent{rows.text(), rows.count(), rows.count()}; !parent.run.empty()) {
            run.parent = std::move(parent);
        }
        for (const Json tags = orRefuse(parseJson(rows.text())); const Json& tag : tags.children) {
            run.tags.push_back(tag.string);
        }
        if (run.status == Unfinished::Running && std::ranges::count(database.interruptedRuns(), run.id) > 0) {
            run.status = Unfinished::Interrupted;
        }
        runs.push_back(std::move(run));
    }
    return runs;
}

std::vector<std::int64_t> selectRunIds(Database& database, const RunFilter& filter)
{
    const Condition where = conditionFor(database, filter);
    return database.query("SELECT id FROM runs" + where.sql + " ORDER BY started, id", where.cells).all(&Rows::integer);
}

std::uint64_t countSelectedRuns(Database& database, const RunFilter& filter)
{
    const Condition where = conditionFor(database, filter);
    // With no clause at all, SQLite counts pages instead of rows.
    const bool isAll = where.sql == Condition().sql;
    return *database.integer("SELECT count(*) FROM runs" + (isAll ? "" : where.sql), where.cells);
}

RunSummary selectRun(Database& database, std::int64_t run)
{
    std::vector<RunSummary> found = selectRuns(database, {.ids = {run}}, 1);
    if (found.empty()) {
        throw Refusal{message("there is no run %1; 'covey history list' shows those that there are", run)};
    }
    return std::move(found.front());
}

Marks selectMarks(Database& database, std::int64_t run, RecordingIndex recordingIndex)
{
    Marks marks;
    Rows rows = database.query("SELECT step, note, bookmarked FROM marks WHERE run = ? AND failure = ?",
                               {run, recordingIndex});
    while (rows.next()) {
        const std::uint64_t step = rows.count();
        marks[step] = {rows.text(), rows.flag()};
    }
    return marks;
}

} // namespace covey
