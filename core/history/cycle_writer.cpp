#include "core/history/cycle_writer.h"

#include "core/base/text.h"
#include "core/history/database.h"

#include <numeric>

namespace covey {
namespace {

constexpr std::size_t mostHeldBytes = 8 << 20;
constexpr std::size_t longestMessage = 500;
constexpr int namesakesTried = 8;

bool isTestBefore(const StoredResult& one, const StoredResult& other)
{
    return one.test < other.test;
}

bool contradict(std::span<const StoredResult> stored, std::span<const StoredResult> fresh)
{
    return std::ranges::any_of(fresh, [&](const StoredResult& result) {
        const auto same = std::ranges::lower_bound(stored, result, isTestBefore);
        return same != stored.end() && same->test == result.test
            && (same->verdict != result.verdict || same->seconds != result.seconds);
    });
}

} // namespace

bool CycleWriter::noteReport(const std::string& digest)
{
    return m_database.execute("INSERT OR IGNORE INTO test_reports VALUES (?)", {digest}) > 0;
}

TestId CycleWriter::testId(std::string_view name, std::string_view file)
{
    const auto remember = [this](std::string text, bool hasFile) {
        const auto id = static_cast<TestId>(m_names.size());
        m_hasFile.push_back(hasFile);
        return m_ids.emplace(m_names.emplace_back(std::move(text)), id).first;
    };
    if (m_names.empty()) {
        KnownTests known = tests();
        for (std::size_t test = 0; test < known.names.size(); ++test) {
            remember(std::move(known.names[test]), !known.files[test].empty());
        }
    }
    auto found = m_ids.find(name);
    if (found == m_ids.end()) {
        if (m_names.size() == mostTests) {
            throw Refusal{message("a history holds at most %1 tests", mostTests)};
        }
        found = remember(std::string(name), !file.empty());
        m_database.prepared("INSERT INTO tests VALUES (?, ?, ?)", {found->second, name, file});
    } else if (!file.empty() && !m_hasFile[found->second]) {
        m_hasFile[found->second] = true;
        m_database.execute("UPDATE tests SET file = ? WHERE id = ?", {file, found->second});
    }
    return found->second;
}

std::size_t CycleWriter::open(NewCycle cycle)
{
    if (m_open.size() == mostOpenCycles) {
        throw Refusal{message("a file may hold at most %1 cycles; split it", mostOpenCycles)};
    }
    m_open.push_back({std::move(cycle)});
    return m_open.size() - 1;
}

void CycleWriter::add(std::size_t cycle, const StoredResult& result, std::string_view message)
{
    m_open[cycle].results.push_back(result);
    m_heldBytes += sizeof result;
    if (!message.empty() && isFailure(result.verdict)) {
        const std::string text = elide(toValidUtf8(message.substr(0, 4 * longestMessage)), longestMessage);
        m_heldBytes += m_messages[cycle].emplace(result.test, text).first->second.size();
    }
    if (m_heldBytes > mostHeldBytes) {
        spillToDisk();
    }
}

/// Moves what is held to a temporary table: a cycle's results as they are in memory, or a test's message.
void CycleWriter::spillToDisk()
{
    m_database.connection().exec("CREATE TEMP TABLE IF NOT EXISTS spilled (cycle, test, bytes);"
                                 "CREATE INDEX IF NOT EXISTS spilled_by_cycle ON spilled (cycle)");
    for (std::size_t cycle = 0; cycle < m_open.size(); ++cycle) {
        if (const std::vector<StoredResult> results = std::move(m_open[cycle].results); !results.empty()) {
            const Blob bytes{{reinterpret_cast<const char*>(results.data()), results.size() * sizeof(StoredResult)}};
            m_database.execute("INSERT INTO spilled VALUES (?, -1, ?)", {cycle, bytes});
        }
    }
    for (const auto& [cycle, messages] : std::exchange(m_messages, {})) {
        for (const auto& [test, text] : messages) {
            m_database.execute("INSERT INTO spilled VALUES (?, ?, ?)", {cycle, test, text});
        }
    }
    m_heldBytes = 0;
    m_hasSpilled = true;
}

CycleWriter::Messages CycleWriter::gather(std::size_t cycle)
{
    Messages messages = std::move(m_messages[cycle]);
    m_messages.erase(cycle);
    std::vector<StoredResult>& results = m_open[cycle].results;
    if (m_hasSpilled) {
        for (Rows rows = m_database.query("SELECT test, bytes FROM spilled WHERE cycle = ?", {cycle}); rows.next();) {
            const std::int64_t test = rows.integer();
            const std::string bytes = rows.text();
            if (test >= 0) {
                messages.emplace(test, bytes);
                continue;
            }
            const std::size_t held = results.size();
            results.resize(held + bytes.size() / sizeof(StoredResult));
            std::ranges::copy(bytes, reinterpret_cast<char*>(results.data() + held));
        }
    }
    combineRepeats(results);
    return messages;
}

AddedCycles CycleWriter::finish()
{
    std::vector<std::size_t> order(m_open.size());
    std::iota(order.begin(), order.end(), 0);
    if (std::ranges::all_of(m_open, [](const OpenCycle& cycle) { return isDigits(cycle.head.origin.label); })) {
        std::ranges::stable_sort(
            order, {}, [this](std::size_t cycle) { return std::strtold(m_open[cycle].head.origin.label.c_str(), {}); });
    }
    AddedCycles added;
    for (const std::size_t cycle : order) {
        const Messages messages = gather(cycle);
        if (const OpenCycle whole = std::move(m_open[cycle]); !whole.results.empty()) {
            store(whole, messages, added);
        }
    }
    if (std::exchange(m_hasSpilled, false)) {
        m_database.execute("DELETE FROM spilled");
    }
    m_open.clear();
    m_heldBytes = 0;
    return added;
}

void CycleWriter::store(const OpenCycle& cycle, const Messages& messages, AddedCycles& added)
{
    const auto& [key, origin, moment, isBaseline] = cycle.head;
    std::optional<std::int64_t> id = m_database.prepared("SELECT id FROM cycles WHERE key = ?", {key});
    if (!id && !origin.label.empty() && m_database.prepared("SELECT 1 FROM cycles WHERE label = ?", {origin.label})) {
        Rows rows = m_database.query("SELECT id FROM cycles WHERE label = ? ORDER BY id DESC LIMIT ?",
                                     {origin.label, namesakesTried});
        while (!id && rows.next()) {
            const std::int64_t namesake = rows.integer();
            id = contradict(resultsOf(namesake), cycle.results) ? id : namesake;
        }
    }
    const std::vector<StoredResult> stored = id ? resultsOf(*id) : std::vector<StoredResult>();
    if (!id) {
        m_database.prepared("INSERT INTO cycles (key, label, source, started, moment, position, host, git_commit)"
                            " VALUES (?, ?, ?, ?, coalesce(?, (SELECT max(moment) FROM cycles), 0),"
                            " coalesce((SELECT max(id) FROM cycles), 0) + 1, ?, ?)",
                            {key, origin.label, origin.source, origin.started, moment, origin.host, origin.commit});
        id = m_database.connection().getLastInsertRowid();
        ++added.cycles;
    }
    added.last = *id;
    if (isBaseline) {
        m_database.execute("UPDATE cycles SET baseline = 1 WHERE id = ?", {*id});
    }
    std::vector<StoredResult> all;
    std::set_union(stored.begin(), stored.end(), cycle.results.begin(), cycle.results.end(), std::back_inserter(all),
                   isTestBefore);
    if (all.size() == stored.size()) {
        return;
    }
    added.results += all.size() - stored.size();
    setResults(*id, all);
    for (const StoredResult& result : all) {
        if (isFailure(result.verdict)) {
            const auto text = messages.find(result.test);
            m_database.prepared("INSERT OR IGNORE INTO test_failures VALUES (?, ?, ?, ?)",
                                {*id, result.test, testVerdictName(result.verdict),
                                 text == messages.end() ? std::string() : text->second});
        }
    }
}

std::vector<StoredResult> CycleWriter::resultsOf(std::int64_t cycle)
{
    Rows row = m_database.query("SELECT results, untimed, (SELECT max(id) + 1 FROM tests) FROM cycles WHERE id = ?",
                                {cycle});
    if (!row.next()) {
        return {};
    }
    const PackedResults packed{row.text(), row.text()};
    std::optional<std::vector<StoredResult>> results = unpackResults(packed, row.count());
    if (!results) {
        throw Refusal{message("the results of cycle %1 are damaged", cycle)};
    }
    return std::move(*results);
}

void CycleWriter::setResults(std::int64_t cycle, std::span<const StoredResult> results)
{
    std::uint64_t failed = 0;
    double seconds = 0;
    for (const StoredResult& result : results) {
        failed += isFailure(result.verdict) ? 1 : 0;
        seconds += result.seconds;
    }
    const PackedResults packed = packResults(results);
    m_database.prepared("UPDATE cycles SET tests = ?, failed = ?, seconds = ?, results = ?, untimed = ? WHERE id = ?",
                        {results.size(), failed, seconds, Blob{packed.results}, Blob{packed.untimed}, cycle});
    m_database.prepared("DELETE FROM selection_state"
                        " WHERE (moment, position) >= (SELECT moment, position FROM cycles WHERE id = ?)",
                        {cycle});
}

void CycleWriter::setNearness(std::int64_t cycle, const std::function<std::uint8_t(TestId)>& nearnessOf)
{
    std::vector<StoredResult> results = resultsOf(cycle);
    for (StoredResult& result : results) {
        result.nearness = nearnessOf(result.test);
    }
    setResults(cycle, results);
}

void CycleWriter::saveLearning(const SavedLearning& learning)
{
    m_database.execute("DELETE FROM selection_state");
    m_database.execute("INSERT INTO selection_state VALUES (?, ?, ?)",
                       {learning.through.moment, learning.through.position, Blob{learning.bytes}});
}

} // namespace covey
