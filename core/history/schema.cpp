#include "core/history/schema.h"

#include "core/history/parts.h"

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

} // namespace

std::span<const char* const> historyMigrations()
{
    static const std::string secondVersion = [] {
        std::string script;
        for (const HistoryPart& part : historyParts()) {
            script += part.secondVersion;
        }
        return script;
    }();
    static const std::array scripts = {firstVersion, secondVersion.c_str()};
    return scripts;
}

} // namespace covey
