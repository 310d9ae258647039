#include "core/history/cycle_writer.h"
#include "core/history/parts.h"

namespace covey {
namespace {

constexpr const char* testTablesScript = R"sql(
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
)sql";

void mergeCycles(Database& source, Database& target)
{
    TestReader reader(source);
    CycleWriter writer(target);
    const KnownTests known = reader.tests();
    std::vector<TestId> ids;
    ids.reserve(known.names.size());
    for (std::size_t test = 0; test < known.names.size(); ++test) {
        ids.push_back(writer.testId(known.names[test], known.files[test]));
    }
    reader.eachCycle({}, [&](const StoredCycle& cycle) {
        Rows key = source.query("SELECT key FROM cycles WHERE id = ?", {cycle.id});
        key.next();
        const std::size_t copy = writer.open({key.text(), cycle.origin, cycle.place.moment, cycle.isBaseline});
        std::map<std::uint64_t, std::string> messages;
        for (Rows rows = source.query("SELECT test, message FROM test_failures WHERE cycle = ?", {cycle.id});
             rows.next();) {
            const std::uint64_t test = rows.count();
            messages[test] = rows.text();
        }
        for (StoredResult result : cycle.results) {
            const TestId theirs = std::exchange(result.test, ids[result.test]);
            writer.add(copy, result, isFailure(result.verdict) ? std::string_view(messages[theirs]) : "");
        }
        writer.finish();
        return true;
    });
    for (Rows rows = source.query("SELECT digest FROM test_reports"); rows.next();) {
        writer.noteReport(rows.text());
    }
}

/// What was learned from a cycle outlives it.
void pruneCycles(Database& database, const PruneRule& rule)
{
    if (!rule.agent) {
        database.execute("DELETE FROM cycles WHERE started < ? AND NOT baseline AND id NOT IN"
                         " (SELECT id FROM cycles ORDER BY moment DESC, position DESC LIMIT ?)",
                         {rule.startedBefore, std::min<std::uint64_t>(rule.keepNewest, INT64_MAX)});
    }
}

std::vector<Message> checkCycles(Database& database)
{
    std::vector<Message> problems;
    const std::uint64_t tests = *database.integer("SELECT count(*) FROM tests");
    if (database.integer("SELECT 1 FROM tests WHERE id < 0 OR id >= ?", {tests})) {
        return {message("table '%1' is damaged", "tests")};
    }
    for (Rows rows = database.query("SELECT id, tests, results FROM cycles"); rows.next();) {
        const std::int64_t cycle = rows.integer();
        const std::uint64_t count = rows.count();
        if (const auto results = unpackResults(rows.text(), tests); !results || results->size() != count) {
            problems.push_back(message("the results of cycle %1 are damaged", cycle));
        }
    }
    return problems;
}

} // namespace

HistoryPart testTables()
{
    return {testTablesScript, mergeCycles, pruneCycles, checkCycles};
}

} // namespace covey
