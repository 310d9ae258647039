#include "core/history/parts.h"
#include "core/history/team_rows.h"

namespace covey {
namespace {

/// Calls `use` with each run's id and UUID, oldest first, and gives what it refused.
std::vector<Message> eachTeamRun(Database& database, const auto& use)
{
    std::vector<Message> damage;
    Rows rows = database.query("SELECT id, uuid FROM team_runs ORDER BY started, id");
    for (const auto& [id, uuid] : rows.all([](Rows& row) { return std::pair{row.integer(), row.text()}; })) {
        try {
            use(id, uuid);
        } catch (const Refusal& refusal) {
            damage.push_back(refusal.why);
        }
    }
    return damage;
}

std::vector<Message> mergeTeamRuns(Database& source, Database& target)
{
    return eachTeamRun(source, [&](std::int64_t id, const std::string& uuid) {
        if (!target.integer("SELECT id FROM team_runs WHERE uuid = ?", {uuid})) {
            insertTeamRun(target, selectTeamRun(source, id, TeamDetail::Events), uuid, source);
        }
    });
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
    return eachTeamRun(database,
                       [&](std::int64_t id, const std::string&) { selectTeamRun(database, id, TeamDetail::Events); });
}

} // namespace

const HistoryPart teamTables = {mergeTeamRuns, pruneTeamRuns, checkTeamRuns};

} // namespace covey
