#include "core/base/text.h"
#include "core/history/history.h"
#include "core/history/parts.h"
#include "core/history/run_queries.h"
#include "core/history/run_rows.h"

namespace covey {
namespace {

constexpr std::size_t longestTag = 100;
/// Work is split so that other writers get their turn.
constexpr std::size_t runsRemovedAtOnce = 200;
constexpr int pagesFreedAtOnce = 8192;

} // namespace

Result<> History::setReplayed(std::int64_t run, const Failure& failure)
{
    return m_database->write([&] {
        m_database->execute(
            "UPDATE runs SET replayed_kind = ?, replayed_command = ?, replayed_cause = ? WHERE id = ?",
            {failureKindName(failure.kind), failure.command.value_or(""), storedCause(*m_database, run, failure), run});
    });
}

Result<> History::setTag(std::span<const std::int64_t> runs, const std::string& tag, bool present)
{
    if (tag.empty() || findInvalidUtf8(tag) || countCharacters(tag) > longestTag) {
        return fail(message("a tag is 1 to %1 characters of text", longestTag));
    }
    return m_database->write([&] {
        for (const std::int64_t run : runs) {
            m_database->execute(present ? "INSERT OR IGNORE INTO tags SELECT id, ?2 FROM runs WHERE id = ?1"
                                        : "DELETE FROM tags WHERE run = ? AND tag = ?",
                                {run, tag});
        }
    });
}

Result<> History::setMarks(std::int64_t run, RecordingIndex recordingIndex, const Marks& marks)
{
    return m_database->write([&] {
        selectRun(*m_database, run);
        changeMarks(*m_database, run, recordingIndex, marks);
    });
}

Result<> History::replaceFinding(const StoredRun& run, RecordingIndex recordingIndex, const Finding& finding)
{
    return m_database->write([&] {
        selectRun(*m_database, run.summary.id);
        insertFinding(*m_database, run.summary.id, recordingIndex, *run.report.agent, finding);
    });
}

Result<std::uint64_t> History::remove(std::span<const std::int64_t> runs, const Progress& progress)
{
    std::uint64_t removed = 0;
    Result<> written;
    for (std::size_t done = 0; written && done < runs.size() && (!progress || progress(done, runs.size()));
         done += runsRemovedAtOnce) {
        written = m_database->write([&] {
            m_database->markInterruptedRuns();
            for (const std::int64_t run : runs.subspan(done, std::min(runsRemovedAtOnce, runs.size() - done))) {
                removed += m_database->execute("DELETE FROM runs WHERE id = ? AND verdict <> 'running'", {run});
            }
        });
    }
    if (written && removed > 0) {
        written = m_database->attempt([&] {
            m_database->execute(
                "DELETE FROM agent_versions WHERE NOT EXISTS (SELECT 1 FROM runs WHERE version = agent_versions.id)");
            for (auto pages = *m_database->integer("PRAGMA freelist_count"); pages > 0; pages -= pagesFreedAtOnce) {
                m_database->execute("PRAGMA incremental_vacuum(" + std::to_string(pagesFreedAtOnce) + ")");
            }
            m_database->execute("PRAGMA wal_checkpoint(PASSIVE)");
        });
    }
    return written.map([&] { return removed; });
}

Result<> History::pruneParts(const PruneRule& rule)
{
    return m_database->write([&] {
        for (const HistoryPart* part : historyParts) {
            part->prune(*m_database, rule);
        }
    });
}

Result<std::vector<std::int64_t>> History::prunable(const PruneRule& rule)
{
    return m_database->read([&] {
        Rows rows = m_database->query(
            "SELECT id FROM (SELECT id, started,"
            "  row_number() OVER (PARTITION BY agent ORDER BY started DESC, id DESC) AS place"
            "  FROM runs WHERE ?1 IS NULL OR agent = ?1)"
            " WHERE place > ?2 AND started < ?3"
            " AND id NOT IN (SELECT run FROM tags UNION SELECT run FROM marks UNION"
            "  SELECT run FROM causes JOIN failures USING (agent, kind, command, cause) WHERE seen = last_seen)"
            " ORDER BY started, id",
            {rule.agent, limitCell(rule.keepNewest), rule.startedBefore});
        const std::vector<std::int64_t> running = selectRunIds(*m_database, {.status = Unfinished::Running});
        std::vector<std::int64_t> runs = rows.all(&Rows::integer);
        std::erase_if(runs, [&](std::int64_t run) { return std::ranges::count(running, run) > 0; });
        return runs;
    });
}

} // namespace covey
