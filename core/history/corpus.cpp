#include "core/history/history.h"
#include "core/history/parts.h"
#include "core/history/stored_forms.h"
#include "core/model/trace/trace_file.h"
#include "core/results/block.h"

#include <QDateTime>

namespace covey {
namespace {

std::optional<Trace> unpackTrace(std::string_view packed)
{
    Result<TraceFile> file = unpackEvents(packed).and_then(readTraceFile);
    return file ? std::optional(std::move(file->trace)) : std::nullopt;
}

/// An agent keeps its corpus, however old, for as long as it has a run.
void pruneCorpus(Database& database, const PruneRule& rule)
{
    database.execute("DELETE FROM corpus WHERE added < ? AND agent = coalesce(?, agent)"
                     " AND NOT EXISTS (SELECT 1 FROM runs WHERE runs.agent = corpus.agent)",
                     {rule.startedBefore, rule.agent});
}

std::vector<Message> checkCorpus(Database& database)
{
    std::vector<Message> problems;
    for (Rows rows = database.query("SELECT agent, trace FROM corpus ORDER BY agent"); rows.next();) {
        Message problem = message("the corpus of '%1' is damaged", rows.text());
        if (!unpackTrace(rows.text()) && (problems.empty() || problems.back() != problem)) {
            problems.push_back(std::move(problem));
        }
    }
    return problems;
}

} // namespace

// Merging copies its rows as they are: see importedTables.
const HistoryPart corpusTable = {.prune = pruneCorpus, .check = checkCorpus};

Result<std::vector<CorpusEntry>> History::corpus(const std::string& agent)
{
    return m_database->read([&] {
        std::vector<CorpusEntry> entries;
        Rows rows
            = m_database->query("SELECT trace, feedback FROM corpus WHERE agent = ? ORDER BY added, rowid", {agent});
        while (rows.next()) {
            if (std::optional<Trace> trace = unpackTrace(rows.text())) {
                entries.push_back({std::move(*trace), rows.text()});
            }
        }
        return entries;
    });
}

Result<> History::changeCorpus(const std::string& agent, std::span<const CorpusEntry> added,
                               std::span<const Trace> removed)
{
    const std::int64_t now = QDateTime::currentMSecsSinceEpoch();
    return m_database->write([&] {
        for (const Trace& trace : removed) {
            m_database->prepared("DELETE FROM corpus WHERE agent = ? AND digest = ?",
                                 {agent, sha256Of(storedTraceText(agent, trace))});
        }
        for (const auto& [trace, feedback] : added) {
            const std::string text = storedTraceText(agent, trace);
            m_database->prepared("INSERT OR REPLACE INTO corpus VALUES (?, ?, ?, ?, ?)",
                                 {agent, sha256Of(text), now, Blob{feedback}, Blob{packEvents(text)}});
        }
    });
}

} // namespace covey
