#include "core/history/parts.h"
#include "core/history/team_rows.h"

namespace covey {
namespace {

constexpr const char* teamScript = R"sql(
CREATE TABLE team_runs (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid        TEXT NOT NULL UNIQUE,
    started     INTEGER NOT NULL, -- milliseconds since 1970, UTC
    seconds     REAL NOT NULL,
    budget      REAL,             -- seconds of work
    spent       REAL NOT NULL,
    shard       INTEGER NOT NULL, -- from 1
    shards      INTEGER NOT NULL,
    interaction INTEGER NOT NULL,
    stopped     INTEGER NOT NULL,
    changed     TEXT NOT NULL     -- JSON: files
);
CREATE INDEX team_runs_by_time ON team_runs (started);

CREATE TABLE team_members (
    team_run     INTEGER NOT NULL REFERENCES team_runs ON DELETE CASCADE,
    number       INTEGER NOT NULL, -- from 0
    name         TEXT NOT NULL,
    file         TEXT NOT NULL,    -- relative to the history's folder
    digest       TEXT NOT NULL,    -- SHA-256 of the file's text
    is_test      INTEGER NOT NULL,
    ask          REAL NOT NULL,
    give         REAL NOT NULL,
    urgency      REAL NOT NULL,
    dedication   REAL NOT NULL,
    superior     INTEGER,          -- a number
    target       TEXT NOT NULL,
    changed      TEXT NOT NULL,    -- JSON: topics
    purposes     TEXT NOT NULL,    -- JSON: topics
    touches      TEXT,             -- JSON: topics; only in each member's latest run
    state        TEXT NOT NULL,    -- at the end
    verdict      TEXT,             -- null if it did not run
    why          TEXT NOT NULL,
    own_seconds  REAL NOT NULL,
    seconds      REAL NOT NULL,
    missed       TEXT NOT NULL,    -- JSON: the gaps of its own run
    gaps         TEXT NOT NULL,    -- JSON: those that were left after help
    own_distance REAL NOT NULL,
    distance     REAL NOT NULL,
    cut_short    INTEGER NOT NULL,
    faults       TEXT NOT NULL,    -- JSON
    proposals    TEXT NOT NULL,    -- JSON
    run          TEXT,             -- runs.uuid
    PRIMARY KEY (team_run, number)
);
CREATE INDEX team_members_with_touches ON team_members (name) WHERE touches NOT NULL;

CREATE TABLE team_help (
    team_run INTEGER NOT NULL REFERENCES team_runs ON DELETE CASCADE,
    asker    INTEGER NOT NULL,
    helper   INTEGER NOT NULL,
    asked    INTEGER NOT NULL, -- requests that the helper was able to take
    helped   INTEGER NOT NULL,
    PRIMARY KEY (team_run, asker, helper)
) WITHOUT ROWID;

CREATE TABLE team_events (
    team_run INTEGER NOT NULL REFERENCES team_runs ON DELETE CASCADE,
    number   INTEGER NOT NULL, -- from 0
    time     REAL NOT NULL,    -- seconds into the run
    kind     TEXT NOT NULL,
    form     TEXT NOT NULL,
    member   INTEGER NOT NULL,
    peer     INTEGER,
    request  INTEGER NOT NULL, -- 0 for none
    state    TEXT NOT NULL,    -- the member's, afterwards
    ask      REAL NOT NULL,    -- its willingness at that moment
    give     REAL NOT NULL,
    why      TEXT NOT NULL,
    about    TEXT NOT NULL,    -- JSON: gaps or topics
    seconds  REAL NOT NULL,
    factors  TEXT,             -- JSON: what moved the willingness behind a decision
    evidence TEXT,             -- JSON: traces, and the gaps that each closes
    PRIMARY KEY (team_run, number)
);
CREATE INDEX team_events_with_evidence ON team_events (team_run) WHERE evidence NOT NULL;

CREATE TABLE team_shard_plans (
    -- Shards that share this file split the team by the durations that the first of them saw. Merging leaves it out.
    shards  INTEGER PRIMARY KEY,
    seconds TEXT NOT NULL, -- JSON: by member
    begun   TEXT NOT NULL  -- JSON: the shards that have used it
);

CREATE VIEW team_message_list AS
SELECT e.team_run, round(time, 3) AS time, kind, form, sender.name AS sender, receiver.name AS receiver, request, e.why
FROM team_events AS e
JOIN team_members AS sender ON (sender.team_run, sender.number) = (e.team_run, member)
LEFT JOIN team_members AS receiver ON (receiver.team_run, receiver.number) = (e.team_run, peer)
WHERE kind NOT IN ('move', 'bid', 'rest', 'ask', 'refrain', 'give', 'refuse', 'outcome')
ORDER BY e.team_run, e.number;
)sql";

std::vector<std::pair<std::int64_t, std::string>> teamRunsIn(Database& database)
{
    std::vector<std::pair<std::int64_t, std::string>> runs;
    for (Rows rows = database.query("SELECT id, uuid FROM team_runs ORDER BY started, id"); rows.next();) {
        const std::int64_t id = rows.integer();
        runs.emplace_back(id, rows.text());
    }
    return runs;
}

void mergeTeamRuns(Database& source, Database& target)
{
    for (const auto& [id, uuid] : teamRunsIn(source)) {
        if (target.integer("SELECT id FROM team_runs WHERE uuid = ?", {uuid})) {
            continue;
        }
        team::Cycle cycle = selectTeamRun(source, id, TeamDetail::Events);
        insertTeamRun(target, cycle, uuid, source);
    }
}

/// The newest stay, however old: what members know of each other comes from them.
void pruneTeamRuns(Database& database, const PruneRule& rule)
{
    if (!rule.agent) {
        database.execute("DELETE FROM team_runs WHERE started < ? AND id NOT IN "
                         "(SELECT id FROM team_runs ORDER BY started DESC, id DESC LIMIT ?)",
                         {rule.startedBefore, std::min<std::uint64_t>(rule.keepNewest, INT64_MAX)});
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
    return {teamScript, mergeTeamRuns, pruneTeamRuns, checkTeamRuns};
}

} // namespace covey
