#include "core/history/schema.h"

#include "core/history/database.h"
#include "core/results/stored_result.h"

namespace covey {
namespace {

// SQLite keeps the comments inside a statement, so `.schema` shows them.
constexpr const char* firstVersion = R"sql(
CREATE TABLE agent_versions (
    id        INTEGER PRIMARY KEY,
    digest    TEXT NOT NULL UNIQUE, -- SHA-256 of the text, a zero byte and the overrides
    name      TEXT NOT NULL,
    overrides TEXT NOT NULL,        -- JSON: the constants given with --set
    text      TEXT NOT NULL
);

CREATE TABLE runs (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid          TEXT NOT NULL UNIQUE, -- the same in every history that holds the run
    agent         TEXT NOT NULL,
    version       INTEGER NOT NULL REFERENCES agent_versions,
    file          TEXT NOT NULL,        -- the agent's, relative to the history's folder
    started       INTEGER NOT NULL,     -- milliseconds since 1970, UTC
    finished      INTEGER,
    verdict       TEXT NOT NULL,        -- passed, failed, out_of_order, running or interrupted
    stopped       INTEGER NOT NULL DEFAULT 0,
    strategy      TEXT NOT NULL,
    seed          INTEGER NOT NULL,     -- 64 bits, so seeds from 2^63 read as negative
    options       TEXT NOT NULL,        -- JSON: caps and skipped commands
    steps         INTEGER NOT NULL DEFAULT 0,
    kept_steps    INTEGER NOT NULL DEFAULT 0,
    episodes      INTEGER NOT NULL DEFAULT 0,
    seconds       REAL NOT NULL DEFAULT 0,
    pairs_covered INTEGER,
    pairs_total   INTEGER,
    goal_met      INTEGER,
    host          TEXT NOT NULL,
    git_commit    TEXT,
    git_branch    TEXT,
    covey_version TEXT NOT NULL
);
CREATE INDEX runs_by_time ON runs (started);
CREATE INDEX runs_by_agent ON runs (agent, started);
CREATE INDEX runs_by_verdict ON runs (verdict, started);
CREATE INDEX runs_by_agent_and_verdict ON runs (agent, verdict, started);
CREATE INDEX runs_by_commit ON runs (git_commit, started);
CREATE INDEX runs_by_version ON runs (version);

CREATE TABLE reports (
    run            INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    problem        TEXT,             -- why the agent was out of order
    problem_line   INTEGER,
    problem_column INTEGER,
    warnings       TEXT NOT NULL,    -- JSON
    output_dropped INTEGER NOT NULL,
    pair_counts    TEXT NOT NULL,    -- JSON: {first: {second: count}}
    coverage       BLOB NOT NULL,    -- all counts and time histograms
    feasibility    BLOB NOT NULL     -- what the search of the model showed
);

CREATE TABLE blocks (
    run             INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    failure         INTEGER NOT NULL, -- 0 for the run itself, else the failure whose shrunk trace this is
    number          INTEGER NOT NULL, -- from 0; a gap is what retention left out
    steps_before    INTEGER NOT NULL,
    steps           INTEGER NOT NULL,
    episodes_before INTEGER NOT NULL,
    episodes        INTEGER NOT NULL,
    outline         BLOB NOT NULL,    -- where its resets, failures and slow steps are
    coverage        BLOB,             -- the counts before it, if it opens a stretch
    events          BLOB NOT NULL,    -- choices and results, compressed
    UNIQUE (run, failure, number)
);

CREATE TABLE failures (
    run            INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    number         INTEGER NOT NULL, -- from 1
    seen           INTEGER NOT NULL, -- when its run started
    agent          TEXT NOT NULL,
    kind           TEXT NOT NULL,
    command        TEXT NOT NULL,    -- empty in reset and teardown
    cause          TEXT NOT NULL,    -- the statement, without its values
    message        TEXT NOT NULL,
    place_offset   INTEGER NOT NULL, -- bytes of the agent's text
    place_length   INTEGER NOT NULL,
    found_at_step  INTEGER NOT NULL,
    episode        INTEGER NOT NULL,
    original_steps INTEGER NOT NULL,
    steps          INTEGER NOT NULL, -- after shrinking
    repeats        INTEGER NOT NULL, -- it failed again so often...
    replays        INTEGER NOT NULL, -- ...in so many replays
    cut_short      INTEGER NOT NULL, -- shrinking did not finish
    stack          TEXT NOT NULL,
    trace          TEXT NOT NULL,    -- a trace file
    UNIQUE (run, number)
);
CREATE INDEX failures_by_cause ON failures (agent, kind, command, cause, seen, run);

CREATE TABLE causes (
    -- Kept by triggers, so that grouping costs the same with any number of runs.
    agent      TEXT NOT NULL,
    kind       TEXT NOT NULL,
    command    TEXT NOT NULL,
    cause      TEXT NOT NULL,
    failures   INTEGER NOT NULL,
    first_seen INTEGER NOT NULL,
    last_seen  INTEGER NOT NULL,
    UNIQUE (agent, kind, command, cause)
);
CREATE INDEX causes_by_time ON causes (last_seen);

CREATE TRIGGER count_failure AFTER INSERT ON failures BEGIN
    INSERT INTO causes VALUES (new.agent, new.kind, new.command, new.cause, 1, new.seen, new.seen)
    ON CONFLICT (agent, kind, command, cause) DO UPDATE
    SET failures = failures + 1, first_seen = min(first_seen, new.seen), last_seen = max(last_seen, new.seen);
END;
CREATE TRIGGER forget_failure AFTER DELETE ON failures BEGIN
    DELETE FROM causes
    WHERE (agent, kind, command, cause) = (old.agent, old.kind, old.command, old.cause) AND failures = 1;
    UPDATE causes SET
        failures = failures - 1,
        first_seen = (SELECT min(seen) FROM failures
                      WHERE (agent, kind, command, cause) = (old.agent, old.kind, old.command, old.cause)),
        last_seen = (SELECT max(seen) FROM failures
                     WHERE (agent, kind, command, cause) = (old.agent, old.kind, old.command, old.cause))
    WHERE (agent, kind, command, cause) = (old.agent, old.kind, old.command, old.cause);
END;

CREATE TABLE output (
    run      INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    failure  INTEGER NOT NULL, -- as in blocks
    number   INTEGER NOT NULL,
    step     INTEGER NOT NULL,
    is_error INTEGER NOT NULL,
    text     TEXT NOT NULL,
    UNIQUE (run, failure, number)
);

CREATE TABLE commands (
    run       INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    name      TEXT NOT NULL,
    count     INTEGER NOT NULL,
    median_ns REAL,
    p95_ns    REAL,
    max_ns    REAL,
    PRIMARY KEY (run, name)
) WITHOUT ROWID;

CREATE TABLE tags (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    tag TEXT NOT NULL,
    PRIMARY KEY (run, tag)
) WITHOUT ROWID;
CREATE INDEX tags_by_name ON tags (tag);

CREATE TABLE marks (
    run        INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    failure    INTEGER NOT NULL, -- as in blocks
    step       INTEGER NOT NULL,
    bookmarked INTEGER NOT NULL,
    note       TEXT NOT NULL,
    PRIMARY KEY (run, failure, step)
) WITHOUT ROWID;

CREATE TABLE learned (
    version INTEGER PRIMARY KEY REFERENCES agent_versions ON DELETE CASCADE,
    data    BLOB NOT NULL -- what the strategy found out in the latest run
);

CREATE TABLE machine_speeds (
    run          INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    reference_ns REAL NOT NULL -- what a fixed piece of work took during the run
);

CREATE TABLE benchmarks (
    name       TEXT NOT NULL,
    report     TEXT NOT NULL, -- SHA-256 of the imported file
    source     TEXT NOT NULL, -- the tool that wrote it
    started    INTEGER NOT NULL,
    host       TEXT NOT NULL,
    git_commit TEXT NOT NULL,
    median_ns  REAL NOT NULL,
    PRIMARY KEY (name, report)
) WITHOUT ROWID;

CREATE VIEW run_list AS
SELECT id, datetime(started / 1000, 'unixepoch', 'localtime') AS started, agent, verdict, steps,
       round(seconds, 3) AS seconds, pairs_covered || '/' || pairs_total AS pairs,
       substr(git_commit, 1, 10) AS git_commit,
       (SELECT group_concat(tag, ', ') FROM tags WHERE run = id) AS tags
FROM runs ORDER BY runs.started DESC, id DESC;

CREATE VIEW failure_list AS
SELECT run, datetime(seen / 1000, 'unixepoch', 'localtime') AS seen, agent, kind, command, message, steps,
       repeats = replays AND replays > 0 AS reproducible
FROM failures ORDER BY failures.seen DESC, number;

CREATE VIEW cause_list AS
SELECT agent, kind, command, cause, failures,
       datetime(first_seen / 1000, 'unixepoch', 'localtime') AS first_seen,
       datetime(last_seen / 1000, 'unixepoch', 'localtime') AS last_seen
FROM causes ORDER BY causes.last_seen DESC;

CREATE VIEW timing_list AS
SELECT run, datetime(started / 1000, 'unixepoch', 'localtime') AS started, agent, name AS command, count,
       median_ns / 1e6 AS median_ms, p95_ns / 1e6 AS p95_ms, host, substr(git_commit, 1, 10) AS git_commit
FROM commands JOIN runs ON id = run;

CREATE VIEW pair_list AS
SELECT run, agent, a.key AS first, b.key AS second, b.value AS count
FROM reports JOIN runs ON runs.id = run, json_each(pair_counts) AS a, json_each(a.value) AS b;
)sql";

constexpr const char* secondVersion = R"sql(
CREATE TABLE tests (
    id   INTEGER PRIMARY KEY, -- from 0, without gaps
    name TEXT NOT NULL UNIQUE,
    file TEXT NOT NULL        -- its source, where a report names it
);

CREATE TABLE cycles (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    key        TEXT NOT NULL UNIQUE,       -- the same in every history that holds the cycle
    label      TEXT NOT NULL,              -- such as a build number
    source     TEXT NOT NULL,
    started    INTEGER NOT NULL,
    moment     INTEGER NOT NULL,           -- with the position, orders cycles: when it ran, if that is known
    position   INTEGER NOT NULL,
    host       TEXT NOT NULL,
    git_commit TEXT NOT NULL,
    baseline   INTEGER NOT NULL DEFAULT 0, -- changes in tests' times up to it are accepted
    tests      INTEGER NOT NULL DEFAULT 0,
    failed     INTEGER NOT NULL DEFAULT 0,
    seconds    REAL NOT NULL DEFAULT 0,
    results    BLOB NOT NULL DEFAULT x''   -- each test's verdict and time
);
CREATE INDEX cycles_in_order ON cycles (moment, position, tests);
CREATE INDEX cycles_by_label ON cycles (label);

CREATE TABLE test_failures (
    cycle   INTEGER NOT NULL REFERENCES cycles ON DELETE CASCADE,
    test    INTEGER NOT NULL REFERENCES tests,
    verdict TEXT NOT NULL, -- fail or error
    message TEXT NOT NULL,
    PRIMARY KEY (cycle, test)
) WITHOUT ROWID;

CREATE TABLE test_reports (
    digest TEXT PRIMARY KEY -- of an imported file
) WITHOUT ROWID;

CREATE TABLE selection_state (
    -- What selection had learned by one cycle. Without it, it learns again from the cycles.
    moment   INTEGER NOT NULL,
    position INTEGER NOT NULL,
    data     BLOB NOT NULL
);

CREATE VIEW cycle_list AS
SELECT id, label, datetime(started / 1000, 'unixepoch', 'localtime') AS started, tests, failed,
       round(seconds, 3) AS seconds, substr(git_commit, 1, 10) AS git_commit
FROM cycles ORDER BY moment DESC, position DESC;

CREATE VIEW test_failure_list AS
SELECT cycle, label, name AS test, verdict, message
FROM test_failures JOIN cycles ON cycles.id = cycle JOIN tests ON tests.id = test
ORDER BY moment DESC, position DESC, name;

CREATE TABLE run_code (
    run      INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    coverage BLOB NOT NULL -- the counts of every function, line and branch, compressed
);

CREATE TABLE code_files (
    id   INTEGER PRIMARY KEY,
    path TEXT NOT NULL UNIQUE -- './' stands for the workspace
);

CREATE TABLE code_subjects (
    id       INTEGER PRIMARY KEY,
    kind     INTEGER NOT NULL, -- 0 a test, 1 an agent, 2 an imported report
    name     TEXT NOT NULL,
    measured INTEGER NOT NULL, -- milliseconds since 1970, UTC
    reach    BLOB NOT NULL,    -- the id and lines_hit of each file that it reaches, for selection to read at speed
    UNIQUE (kind, name)
);

CREATE TABLE code_counts (
    subject        INTEGER NOT NULL REFERENCES code_subjects ON DELETE CASCADE,
    file           INTEGER NOT NULL REFERENCES code_files,
    lines_found    INTEGER NOT NULL,
    lines_hit      INTEGER NOT NULL,
    branches_found INTEGER NOT NULL,
    branches_hit   INTEGER NOT NULL,
    detail         BLOB NOT NULL, -- as run_code.coverage
    UNIQUE (subject, file)
);
CREATE INDEX code_counts_by_file ON code_counts (file);

CREATE TABLE coverage_reports (
    digest   TEXT PRIMARY KEY, -- SHA-256 of the imported file
    imported INTEGER NOT NULL
) WITHOUT ROWID;

CREATE VIEW coverage_list AS
SELECT CASE kind WHEN 0 THEN 'test' WHEN 1 THEN 'agent' ELSE 'report' END AS kind, name, path,
       lines_found, lines_hit, branches_found, branches_hit,
       datetime(measured / 1000, 'unixepoch', 'localtime') AS measured
FROM code_counts JOIN code_subjects AS s ON s.id = subject JOIN code_files AS f ON f.id = file;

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

// A damaged value is left where it is, for `history check` to find.
constexpr const char* thirdVersion = R"sql(
CREATE TABLE corpus (
    agent    TEXT NOT NULL,
    digest   TEXT NOT NULL,    -- SHA-256 of the trace's text
    added    INTEGER NOT NULL, -- milliseconds since 1970, UTC
    feedback BLOB NOT NULL,    -- what the trace reached
    trace    BLOB NOT NULL,    -- a trace file, compressed
    UNIQUE (agent, digest)
);

ALTER TABLE runs ADD parent TEXT /* of a branch: the uuid of the run that it went on from */;
ALTER TABLE runs ADD parent_failure INTEGER /* as blocks.failure */;
ALTER TABLE runs ADD parent_step INTEGER;

ALTER TABLE runs ADD hardware TEXT /* the host's processors */;
ALTER TABLE runs ADD instruments TEXT /* what slowed the target, other than coverage */;
ALTER TABLE runs ADD replayed_kind TEXT /* of a replay that passed: the failure that it was of */;
ALTER TABLE runs ADD replayed_command TEXT;
ALTER TABLE runs ADD replayed_cause TEXT;
UPDATE runs SET
    hardware = options ->> '$.hardware',
    instruments = options ->> '$.instruments',
    replayed_kind = options ->> '$.failure[0]',
    replayed_command = options ->> '$.failure[1]',
    replayed_cause = options ->> '$.failure[2]',
    options = json_remove(options, '$.hardware', '$.instruments', '$.failure')
WHERE (instr(options, '"hardware"') OR instr(options, '"failure"')) AND json_valid(options);

ALTER TABLE reports ADD why TEXT /* the run was inconclusive */;
UPDATE reports SET why = problem, problem = NULL WHERE run IN (SELECT id FROM runs WHERE verdict = 'inconclusive');

ALTER TABLE benchmarks ADD hardware TEXT NOT NULL DEFAULT '';
ALTER TABLE benchmarks ADD megahertz REAL NOT NULL DEFAULT 0;
UPDATE benchmarks SET
    host = substr(host, 1, instr(host, char(9)) - 1),
    hardware = substr(host, instr(host, char(9)) + 1)
WHERE instr(host, char(9));
UPDATE benchmarks SET
    hardware = substr(hardware, 1, instr(hardware, char(9)) - 1),
    megahertz = CAST(substr(hardware, instr(hardware, char(9)) + 1) AS REAL)
WHERE instr(hardware, char(9));

ALTER TABLE cycles ADD untimed BLOB NOT NULL DEFAULT x'' /* a bit for each result, set if its time is unknown */;

ALTER TABLE team_runs ADD inputs TEXT /* JSON: the kind, path and digest of all that its members opened */;
ALTER TABLE team_members ADD inputs TEXT /* JSON: stretches of team_runs.inputs, each a first position and a count */;
UPDATE team_runs SET inputs = (
    SELECT max(touches ->> '$[#-1].list') FROM team_members WHERE team_run = id AND json_valid(touches))
WHERE id IN (SELECT team_run FROM team_members WHERE touches NOT NULL);
UPDATE team_members SET inputs = touches ->> '$[#-1].inputs', touches = json_remove(touches, '$[#-1]')
WHERE touches NOT NULL AND iif(json_valid(touches), json_type(touches, '$[#-1]') = 'object', 0);
)sql";

/// Version 2 stored an unknown time as a negative zero, which is how one is still held in memory.
void separateUnknownTimes(Database& database)
{
    for (Rows rows = database.query("SELECT id, results FROM cycles WHERE instr(results, x'00000080')"); rows.next();) {
        const std::int64_t cycle = rows.integer();
        if (const auto results = unpackResults({rows.text()}, SIZE_MAX)) {
            const PackedResults packed = packResults(*results);
            database.execute("UPDATE cycles SET results = ?, untimed = ? WHERE id = ?",
                             {Blob{packed.results}, Blob{packed.untimed}, cycle});
        }
    }
}

} // namespace

std::span<const Migration> historyMigrations()
{
    static constexpr std::array migrations
        = {Migration{firstVersion}, Migration{secondVersion}, Migration{thirdVersion, separateUnknownTimes}};
    return migrations;
}

} // namespace covey
