#include "core/history/team_store.h"

#include "core/history/team_inputs.h"
#include "core/history/team_rows.h"
#include "core/model/value/value_text.h"

#include <QUuid>

#include <filesystem>

namespace covey {
namespace {

/// Each member's newest rows, as `recent`. A sharded cycle is many runs, each with some of the members.
const std::string withRecentMembers
    = "WITH recent AS (SELECT * FROM (SELECT m.*, row_number() OVER (PARTITION BY name ORDER BY started DESC, id DESC)"
      " AS age FROM team_members AS m JOIN (SELECT id, started FROM team_runs ORDER BY started DESC LIMIT "
    + std::to_string(cyclesRemembered) + " * (SELECT ifnull(max(shards), 1) FROM team_runs)) ON id = team_run)"
    + " WHERE age <= " + std::to_string(cyclesRemembered) + ") ";

void recallOwnRuns(Database& database, std::map<std::string, MemberMemory>& memories)
{
    std::map<std::string, std::vector<double>> seconds;
    Rows rows = database.query(withRecentMembers
                               + "SELECT name, digest, state = 'out_of_order', verdict, distance, own_seconds,"
                                 " cut_short, changed FROM recent ORDER BY age DESC");
    while (rows.next()) {
        const std::string name = rows.text();
        MemberMemory& memory = memories[name];
        memory.digest = rows.text();
        memory.wasOutOfOrder = rows.flag();
        const std::string verdict = rows.text();
        if (verdict.empty()) {
            continue;
        }
        memory.hasRun = true;
        memory.failedLast = verdict == "failed";
        memory.distance = rows.real();
        const double taken = rows.real();
        if (!rows.flag() && verdict == "passed") {
            seconds[name].push_back(taken);
        }
        if (memory.failedLast) {
            std::ranges::move(storedStrings(rows.text()), std::back_inserter(memory.faulty));
            memory.faulty = team::toTopics(std::move(memory.faulty));
        }
    }
    constexpr std::ptrdiff_t runsForMedian = 5;
    for (auto& [name, taken] : seconds) {
        taken.erase(taken.begin(), taken.end() - std::min(runsForMedian, std::ssize(taken)));
        std::ranges::sort(taken);
        memories[name].seconds = taken[(taken.size() - 1) / 2];
    }
}

void recallTouches(Database& database, std::map<std::string, MemberMemory>& memories)
{
    std::map<std::int64_t, std::shared_ptr<const std::vector<team::Input>>> lists;
    for (Rows rows = database.query("SELECT id, inputs FROM team_runs WHERE inputs NOT NULL"); rows.next();) {
        auto& list = lists[rows.integer()];
        list = std::make_shared<std::vector<team::Input>>(storedInputList(rows.text()));
    }
    Rows rows = database.query("SELECT name, team_run, touches, m.inputs FROM team_members AS m"
                               " JOIN team_runs ON id = team_run WHERE touches NOT NULL ORDER BY started, id");
    while (rows.next()) {
        MemberMemory& memory = memories[rows.text()];
        const auto& list = lists[rows.integer()];
        memory.touches = team::toTopics(storedStrings(rows.text()));
        memory.inputs = storedInputIds(rows.text()).value_or(team::InputIds());
        const bool isSound = list && !memory.inputs.empty() && std::ranges::max(memory.inputs) < list->size();
        memory.inputList = isSound ? list : nullptr;
    }
}

void recallHelp(Database& database, std::map<std::string, MemberMemory>& memories)
{
    Rows records = database.query(withRecentMembers
                                  + "SELECT r.name, h.name, sum(asked), sum(helped) FROM recent AS r"
                                    " JOIN team_help AS t ON (t.team_run, asker) = (r.team_run, r.number)"
                                    " JOIN team_members AS h ON (h.team_run, h.number) = (r.team_run, helper)"
                                    " GROUP BY 1, 2");
    while (records.next()) {
        MemberMemory& memory = memories[records.text()];
        team::HelpRecord& record = memory.records[records.text()];
        record = {static_cast<std::uint32_t>(records.integer()), static_cast<std::uint32_t>(records.integer())};
    }
    constexpr std::size_t mostTraces = 32;
    Rows evidence = database.query(withRecentMembers
                                   + "SELECT name, evidence FROM team_events AS e JOIN recent AS r"
                                     " ON (r.team_run, r.number) = (e.team_run, member)"
                                     " WHERE evidence NOT NULL ORDER BY age");
    while (evidence.next()) {
        std::vector<std::string>& traces = memories[evidence.text()].evidence;
        for (team::Evidence& piece : storedEvidence(evidence.text())) {
            if (!piece.trace.empty() && traces.size() < mostTraces && std::ranges::count(traces, piece.trace) == 0) {
                traces.push_back(std::move(piece.trace));
            }
        }
    }
}

} // namespace

Result<std::int64_t> storeTeamRun(const std::string& historyPath, const team::Cycle& cycle)
{
    std::int64_t id = 0;
    const std::string uuid = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    return writeHistory(historyPath, [&](Database& database) { id = insertTeamRun(database, cycle, uuid, database); })
        .map([&] { return id; });
}

Result<std::map<std::string, double>> joinShardRound(const std::string& historyPath, team::Shard shard,
                                                     std::map<std::string, double> seconds)
{
    const auto join = [&](Database& database) {
        const bool isJoined
            = database.execute("UPDATE team_shard_plans SET begun = json_insert(begun, '$[#]', ?1) WHERE shards = ?2"
                               " AND ?1 NOT IN (SELECT value FROM json_each(begun))",
                               {shard.index, shard.count})
            > 0;
        if (!isJoined) {
            Value byName = Value::map();
            for (const auto& [name, taken] : seconds) {
                byName.editMap().set(Value::string(name), Value::real(taken));
            }
            database.execute("INSERT OR REPLACE INTO team_shard_plans VALUES (?, ?, json_array(?))",
                             {shard.count, toJson(byName), shard.index});
            return;
        }
        Rows plan = database.query("SELECT seconds FROM team_shard_plans WHERE shards = ?", {shard.count});
        plan.next();
        const Json stored = orRefuse(parseJson(plan.text()));
        for (const Json& member : stored.children) {
            if (const auto found = seconds.find(member.key); found != seconds.end()) {
                found->second = member.number;
            }
        }
    };
    return writeHistory(historyPath, join).map([&] { return std::move(seconds); });
}

Result<std::vector<team::ListedCycle>> listTeamRuns(const std::string& historyPath, std::size_t limit)
{
    return readHistory(historyPath, [&](Database& database) {
        Rows rows = database.query(std::string("SELECT ") + teamRunColumns
                                       + " FROM team_runs ORDER BY started DESC, id DESC LIMIT ?",
                                   {limitCell(limit)});
        return rows.all([&](Rows& row) {
            const team::CycleSummary run = readTeamRun(row);
            return team::ListedCycle{run, selectTally(database, run)};
        });
    });
}

Result<team::Cycle> loadTeamRun(const std::string& historyPath, std::int64_t id)
{
    return readHistory(historyPath,
                       [&](Database& database) { return selectTeamRun(database, id, TeamDetail::Events); });
}

Result<std::vector<team::Cycle>> loadRecentTeamRuns(const std::string& historyPath, std::size_t limit,
                                                    TeamDetail detail)
{
    return readHistory(historyPath, [&](Database& database) {
        Rows rows = database.query("SELECT id FROM team_runs ORDER BY started DESC, id DESC LIMIT ?", {limit});
        auto cycles = rows.all([&](Rows& row) { return selectTeamRun(database, row.integer(), detail); });
        std::ranges::reverse(cycles);
        return cycles;
    });
}

Result<std::map<std::string, MemberMemory>> recallTeam(const std::string& historyPath)
{
    return readHistory(historyPath, [](Database& database) {
        std::map<std::string, MemberMemory> memories;
        recallOwnRuns(database, memories);
        recallTouches(database, memories);
        recallHelp(database, memories);
        return memories;
    });
}

Result<std::optional<team::Participant>> latestPartOf(const std::string& historyPath, const std::string& file)
{
    return readHistory(historyPath, [&](Database& database) -> std::optional<team::Participant> {
        std::error_code ignored;
        const std::filesystem::path path = std::filesystem::weakly_canonical(file, ignored);
        Rows row = database.query("SELECT id, number FROM team_runs JOIN team_members ON id = team_run"
                                  " WHERE file = ? AND NOT is_test ORDER BY started DESC, id DESC LIMIT 1",
                                  {path.lexically_proximate(database.folder()).string()});
        if (!row.next()) {
            return std::nullopt;
        }
        const team::Cycle cycle = selectTeamRun(database, row.integer(), TeamDetail::Members);
        return cycle.members.at(row.count());
    });
}

} // namespace covey
