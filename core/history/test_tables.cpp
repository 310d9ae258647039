#include "core/history/cycle_writer.h"
#include "core/history/parts.h"

namespace covey {
namespace {

std::vector<Message> mergeCycles(Database& source, Database& target)
{
    TestReader reader(source);
    CycleWriter writer(target);
    const KnownTests known = reader.tests();
    std::vector<TestId> ids;
    ids.reserve(known.names.size());
    for (std::size_t test = 0; test < known.names.size(); ++test) {
        ids.push_back(writer.testId(known.names[test], known.files[test]));
    }
    const auto copyCycle = [&](const StoredCycle& cycle) {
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
    };
    std::vector<Message> damage;
    reader.eachCycle({}, copyCycle, &damage);
    // A digest would keep the report of a damaged cycle from being imported again.
    for (Rows rows = source.query("SELECT digest FROM test_reports"); damage.empty() && rows.next();) {
        writer.noteReport(rows.text());
    }
    return damage;
}

/// What was learned from a cycle outlives it.
void pruneCycles(Database& database, const PruneRule& rule)
{
    if (!rule.agent) {
        database.execute("DELETE FROM cycles WHERE started < ? AND NOT baseline AND id NOT IN"
                         " (SELECT id FROM cycles ORDER BY moment DESC, position DESC LIMIT ?)",
                         {rule.startedBefore, limitCell(rule.keepNewest)});
    }
}

std::vector<Message> checkCycles(Database& database)
{
    std::vector<Message> problems;
    const std::uint64_t tests = *database.integer("SELECT count(*) FROM tests");
    if (database.integer("SELECT 1 FROM tests WHERE id < 0 OR id >= ?", {tests})) {
        return {message("table '%1' is damaged", "tests")};
    }
    for (Rows rows = database.query("SELECT id, tests, results, untimed FROM cycles"); rows.next();) {
        const std::int64_t cycle = rows.integer();
        const std::uint64_t count = rows.count();
        if (const auto results = unpackResults({rows.text(), rows.text()}, tests);
            !results || results->size() != count) {
            problems.push_back(message("the results of cycle %1 are damaged", cycle));
        }
    }
    return problems;
}

} // namespace

const HistoryPart testTables = {mergeCycles, pruneCycles, checkCycles};

} // namespace covey
