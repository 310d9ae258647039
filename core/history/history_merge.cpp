#include "core/history/history.h"
#include "core/history/parts.h"
#include "core/history/run_queries.h"

#include <sqlite3.h>

#include <chrono>
#include <deque>
#include <filesystem>
#include <thread>

namespace covey {
namespace {

/// After so long, a merge commits and lets other writers have their turn.
constexpr std::chrono::milliseconds mergeTurn(500);
constexpr std::chrono::milliseconds mergeRest(25);

/// Thrown when the source is at fault and not the target. What could not be read is skipped.
struct UnreadableRows {};

/// Copies rows of one table between two histories of the same version, whatever its columns.
class TableCopier {
public:
    using Amend = std::function<void(SQLite::Statement& row, SQLite::Statement& insert)>;

    TableCopier(Database& source, Database& target, const std::string& table, const std::string& key)
        : m_select(source.connection(), "SELECT * FROM " + table + " WHERE " + key + " = ?")
        , m_insert(target.connection(), insertion(table))
    {
    }

    /// `amend` may bind other values to the parameters, which are named after the columns.
    void copy(std::int64_t key, const Amend& amend)
    {
        m_select.tryReset();
        m_select.bind(1, key);
        int code = SQLITE_OK;
        while ((code = m_select.tryExecuteStep()) == SQLITE_ROW) {
            m_insert.tryReset();
            for (int index = 0; index < m_select.getColumnCount(); ++index) {
                bindColumn(index + 1, m_select.getColumn(index));
            }
            amend(m_select, m_insert);
            m_insert.exec();
        }
        if (code != SQLITE_DONE) {
            throw UnreadableRows();
        }
    }

private:
    std::string insertion(const std::string& table) const
    {
        std::string parameters;
        for (int index = 0; index < m_select.getColumnCount(); ++index) {
            parameters += (index == 0 ? ":" : ", :") + std::string(m_select.getColumnName(index));
        }
        return "INSERT INTO " + table + " VALUES (" + parameters + ") ON CONFLICT DO NOTHING";
    }

    void bindColumn(int index, const SQLite::Column& column)
    {
        switch (column.getType()) {
        case SQLITE_INTEGER: return m_insert.bind(index, column.getInt64());
        case SQLITE_FLOAT: return m_insert.bind(index, column.getDouble());
        case SQLITE_TEXT: return m_insert.bind(index, column.getString());
        case SQLITE_BLOB: return m_insert.bind(index, column.getString().c_str(), column.getBytes());
        default: return m_insert.bind(index);
        }
    }

    SQLite::Statement m_select;
    SQLite::Statement m_insert;
};

class RunCopier {
public:
    RunCopier(Database& source, Database& target)
        : m_source(source)
        , m_target(target)
        , m_sourceFolder(source.folder())
        , m_targetFolder(target.folder())
        , m_versions(source, target, "agent_versions", "id")
        , m_runs(source, target, "runs", "id")
    {
        for (const char* table : recordedTables) {
            m_recorded.emplace_back(source, target, table, "run");
        }
        for (const char* table : annotationTables) {
            m_annotations.emplace_back(source, target, table, "run");
        }
    }

    void copy(std::int64_t run, MergeCounts& counts)
    {
        m_target.connection().exec("SAVEPOINT one_run");
        try {
            copyWhole(run, counts);
        } catch (const UnreadableRows&) {
            m_target.connection().exec("ROLLBACK TO one_run");
            counts.problems.push_back(
                {.message = message("run %1 is damaged, and was not copied", run), .file = m_source.path()});
        }
        m_target.connection().exec("RELEASE one_run");
    }

private:
    struct Identity {
        std::string uuid;
        bool running = false;
        bool finished = false;
        std::int64_t version = 0;
        std::string digest;
    };

    void copyWhole(std::int64_t run, MergeCounts& counts)
    {
        const Identity theirs = identify(run);
        if (theirs.running && std::ranges::count(m_source.interruptedRuns(), run) == 0) {
            ++counts.running;
            return;
        }
        std::optional<std::int64_t> here = m_target.integer("SELECT id FROM runs WHERE uuid = ?", {theirs.uuid});
        // A copy that was made while the run went on gives way to the finished run.
        const bool isNew = !here
            || (theirs.finished && m_target.execute("DELETE FROM runs WHERE id = ? AND finished IS NULL", {*here}) > 0);
        const auto toThisRun = [&](SQLite::Statement&, SQLite::Statement& insert) { insert.bind(":run", *here); };
        if (isNew) {
            here = copyRunRow(run, theirs, here);
            for (TableCopier& table : m_recorded) {
                table.copy(run, toThisRun);
            }
        }
        for (TableCopier& table : m_annotations) {
            table.copy(run, toThisRun);
        }
        ++(isNew ? counts.added : counts.alreadyThere);
    }

    Identity identify(std::int64_t run)
    {
        const Result<Identity> identity = m_source.attempt([&] {
            Rows row = m_source.query("SELECT uuid, verdict = 'running', finished NOT NULL, version, digest FROM runs "
                                      "JOIN agent_versions AS v ON v.id = version WHERE runs.id = ?",
                                      {run});
            row.next();
            return Identity{row.text(), row.flag(), row.flag(), row.integer(), row.text()};
        });
        if (!identity) {
            throw UnreadableRows();
        }
        return *identity;
    }

    std::int64_t copyRunRow(std::int64_t run, const Identity& theirs, std::optional<std::int64_t> id)
    {
        const auto findVersion
            = [&] { return m_target.integer("SELECT id FROM agent_versions WHERE digest = ?", {theirs.digest}); };
        std::optional<std::int64_t> version = findVersion();
        if (!version) {
            m_versions.copy(theirs.version, [](SQLite::Statement&, SQLite::Statement& insert) { insert.bind(":id"); });
            version = findVersion();
        }
        m_runs.copy(run, [&](SQLite::Statement& row, SQLite::Statement& insert) {
            id ? insert.bind(":id", *id) : insert.bind(":id");
            insert.bind(":version", *version);
            insert.bind(":file", fileFromHere(row.getColumn("file").getString()));
            if (theirs.running) {
                insert.bind(":verdict", "interrupted");
            }
        });
        return m_target.connection().getLastInsertRowid();
    }

    /// If the file is not beside the source, that came from another checkout, and its relative path holds here too.
    std::string fileFromHere(const std::string& file) const
    {
        std::error_code ignored;
        const std::filesystem::path there = (m_sourceFolder / file).lexically_normal();
        return exists(there, ignored) ? there.lexically_proximate(m_targetFolder).string() : file;
    }

    Database& m_source;
    Database& m_target;
    std::filesystem::path m_sourceFolder;
    std::filesystem::path m_targetFolder;
    TableCopier m_versions;
    TableCopier m_runs;
    std::deque<TableCopier> m_recorded;
    std::deque<TableCopier> m_annotations;
};

void copyImports(Database& source, Database& target, MergeCounts& counts)
{
    for (const char* table : importedTables) {
        try {
            // The key `1 = 1` picks every row.
            TableCopier(source, target, table, "1").copy(1, [](SQLite::Statement&, SQLite::Statement&) {});
        } catch (const UnreadableRows&) {
            counts.problems.push_back(
                {.message = message("table '%1' is damaged, and was not all copied", table), .file = source.path()});
        }
    }
    for (const HistoryPart* part : historyParts) {
        if (part->merge) {
            for (const Message& damage : part->merge(source, target)) {
                counts.problems.push_back({.message = damage, .file = source.path()});
            }
        }
    }
}

} // namespace

Result<MergeCounts> History::merge(History& source, const RunFilter& filter, const Progress& progress)
{
    Database& from = *source.m_database;
    MergeCounts counts;
    if (std::error_code ignored; std::filesystem::equivalent(from.path(), path(), ignored)) {
        // Without a write-ahead log, its write would wait for its own read.
        return countRuns(filter).map([](std::uint64_t runs) { return MergeCounts{.alreadyThere = runs}; });
    }
    Result<> written;
    const Result<> read = from.read([&] {
        const std::vector<std::int64_t> runs = selectRunIds(from, filter);
        for (std::size_t done = 0; written && done < runs.size() && (!progress || progress(done, runs.size()));) {
            if (done > 0) {
                std::this_thread::sleep_for(mergeRest);
            }
            written = m_database->write([&] {
                RunCopier copier(from, *m_database);
                const auto deadline = std::chrono::steady_clock::now() + mergeTurn;
                do {
                    copier.copy(runs[done++], counts);
                } while (done < runs.size() && std::chrono::steady_clock::now() < deadline);
            });
        }
        if (written && filter == RunFilter()) {
            written = m_database->write([&] { copyImports(from, *m_database, counts); });
        }
    });
    return (read ? written : read).map([&] { return counts; });
}

} // namespace covey
