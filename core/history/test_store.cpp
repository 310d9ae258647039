#include "core/history/test_store.h"

#include "core/history/cycle_writer.h"
#include "core/history/database.h"

#include <filesystem>

namespace covey {

KnownTests TestReader::tests()
{
    KnownTests known;
    for (Rows rows = m_database.query("SELECT id, name, file FROM tests ORDER BY id"); rows.next();) {
        if (rows.count() != known.names.size()) {
            throw Refusal{message("table '%1' is damaged", "tests")};
        }
        known.names.push_back(rows.text());
        known.files.push_back(rows.text());
    }
    return known;
}

std::uint64_t TestReader::countCycles(CyclePlace after)
{
    return *m_database.integer("SELECT count(*) FROM cycles WHERE (moment, position) > (?, ?)",
                               {after.moment, after.position});
}

void TestReader::eachCycle(CyclePlace after, const std::function<bool(StoredCycle&)>& take,
                           std::vector<Message>* damage)
{
    const std::uint64_t tests = *m_database.integer("SELECT count(*) FROM tests");
    Rows rows = m_database.query("SELECT id, moment, position, label, source, started, host, git_commit, baseline,"
                                 " results, untimed FROM cycles WHERE (moment, position) > (?, ?)"
                                 " ORDER BY moment, position",
                                 {after.moment, after.position});
    while (rows.next()) {
        StoredCycle cycle{rows.integer(),
                          {rows.integer(), rows.integer()},
                          {rows.text(), rows.text(), rows.integer(), rows.text(), rows.text()},
                          rows.flag()};
        std::optional<std::vector<StoredResult>> results = unpackResults({rows.text(), rows.text()}, tests);
        if (!results) {
            const Message why = message("the results of cycle %1 are damaged", cycle.id);
            if (damage == nullptr) {
                throw Refusal{why};
            }
            damage->push_back(why);
            continue;
        }
        cycle.results = std::move(*results);
        if (!take(cycle)) {
            return;
        }
    }
}

CyclePlace TestReader::placeBeforeNewest(std::uint64_t cycles, std::uint64_t results)
{
    Rows rows = m_database.query("SELECT moment, position, tests FROM cycles ORDER BY moment DESC, position DESC");
    for (std::uint64_t taken = 0, total = 0; rows.next(); ++taken) {
        const CyclePlace place{rows.integer(), rows.integer()};
        total += rows.count();
        if (taken > 0 && (taken == cycles || total > results)) {
            return place;
        }
    }
    return {};
}

std::map<std::pair<std::int64_t, TestId>, std::string> TestReader::messages(std::size_t limit)
{
    std::map<std::pair<std::int64_t, TestId>, std::string> found;
    Rows rows = m_database.query(
        "SELECT cycle, test, message FROM test_failures WHERE message <> '' ORDER BY cycle DESC LIMIT ?", {limit});
    while (rows.next()) {
        const std::pair<std::int64_t, TestId> key{rows.integer(), static_cast<TestId>(rows.count())};
        found[key] = rows.text();
    }
    return found;
}

std::vector<AgentResult> TestReader::agentResults(std::size_t limit)
{
    Rows rows = m_database.query(
        "SELECT * FROM (SELECT agent, file, CASE verdict WHEN 'passed' THEN 0 WHEN 'failed' THEN 1 ELSE 2 END,"
        " seconds, id, started FROM runs WHERE +verdict IN ('passed', 'failed', 'out_of_order')"
        " AND strategy NOT IN ('replay', 'manual') AND NOT (stopped AND verdict = 'passed')"
        " ORDER BY started DESC LIMIT ?) ORDER BY started, id",
        {limit});
    const std::filesystem::path folder = m_database.folder();
    std::vector<AgentResult> results;
    while (rows.next()) {
        results.push_back({rows.text(), (folder / rows.text()).lexically_normal(),
                           static_cast<TestVerdict>(rows.integer()), rows.real(), rows.integer(), rows.integer()});
    }
    return results;
}

SavedLearning TestReader::learning()
{
    Rows row = m_database.query("SELECT moment, position, data FROM selection_state");
    return row.next() ? SavedLearning{{row.integer(), row.integer()}, row.text()} : SavedLearning();
}

std::string TestStore::folder() const
{
    return m_database->folder();
}

Result<> TestStore::read(const std::function<void(TestReader&)>& work)
{
    return m_database->read([&] {
        TestReader reader(*m_database);
        work(reader);
    });
}

Result<> TestStore::write(const std::function<Result<>(CycleWriter&)>& work)
{
    Result<> worked;
    const Result<> written = m_database->write([&] {
        CycleWriter writer(*m_database);
        worked = work(writer);
        if (!worked) {
            throw Refusal();
        }
    });
    return worked ? written : worked;
}

Result<bool> TestStore::setBaseline(std::optional<std::int64_t> cycle)
{
    bool found = false;
    const Result<> written = m_database->write([&] {
        found = m_database->execute("UPDATE cycles SET baseline = 1 WHERE id = coalesce(?,"
                                    " (SELECT id FROM cycles ORDER BY moment DESC, position DESC LIMIT 1))",
                                    {cycle})
            > 0;
    });
    return written.map([&] { return found; });
}

} // namespace covey
