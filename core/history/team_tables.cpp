#include "core/history/parts.h"
#include "core/history/team_rows.h"

namespace covey {
namespace {

std::vector<std::pair<std::int64_t, std::string>> teamRunsIn(Database& database)
{
    std::vector<std::pair<std::int64_t, std::string>> runs;
    for (Rows rows = database.query("SELECT id, uuid FROM team_runs ORDER BY started, id"); rows.next();) {
        const std::int64_t id = rows.integer();
        runs.emplace_back(id, rows.text());
    }
    return runs;
}

std::vector<Message> mergeTeamRuns(Database& source, Database& target)
{
    std::vector<Message> damage;
    for (const auto& [id, uuid] : teamRunsIn(source)) {
        if (target.integer("SELECT id FROM team_runs WHERE uuid = ?", {uuid})) {
            continue;
        }
        try {
            insertTeamRun(target, selectTeamRun(source, id, TeamDetail::Events), uuid, source);
        } catch (const Refusal& refusal) {
            damage.push_back(refusal.why);
        }
    }
    return damage;
}

/// The newest stay, however old: what members know of each other comes from them.
void pruneTeamRuns(Database& database, const PruneRule& rule)
{
    if (!rule.agent) {
        database.execute("DELETE FROM team_runs WHERE started < ? AND id NOT IN "
                         "(SELECT id FROM team_runs ORDER BY started DESC, id DESC LIMIT ?)",
                         {rule.startedBefore, limitCell(rule.keepNewest)});
    }
}

std::vector<Message> checkTeamRuns(Database& database)
{
    std::vector<Message> problems;
    for (const auto& [id, uuid] : teamRunsIn(database)) {
        try {
            selectTeamRun(database, id, TeamDetail::Events);
        } catch (const Refusal& refusal) {
            problems.push_back(refusal.why);
        }
    }
    return problems;
}

} // namespace

HistoryPart teamTables()
{
    return {mergeTeamRuns, pruneTeamRuns, checkTeamRuns};
}

} // namespace covey
