#pragma once

#include "core/base/problem.h"
#include "core/history/schema.h"
#include "core/history/store.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <variant>

namespace covey {

struct Blob {
    std::string_view bytes;
};

/// A value for a statement's parameter.
struct Cell {
    Cell(std::nullptr_t) {}
    Cell(std::integral auto number)
        : value(static_cast<std::int64_t>(number))
    {
    }
    Cell(double number)
        : value(number)
    {
    }
    Cell(const std::convertible_to<std::string_view> auto& text)
        : value(std::string(text))
    {
    }
    Cell(Blob blob)
        : value(blob)
    {
    }
    /// Null if it is absent.
    template <typename T>
    Cell(const std::optional<T>& optional)
        : Cell(optional ? Cell(*optional) : Cell(nullptr))
    {
    }

    std::variant<std::monostate, std::int64_t, double, std::string, Blob> value;
};

using Cells = std::vector<Cell>;

/// For LIMIT, which takes a negative number as none.
inline Cell limitCell(std::uint64_t count)
{
    return std::min<std::uint64_t>(count, INT64_MAX);
}

/// A statement's results. Columns are read in order.
class Rows {
public:
    Rows(const SQLite::Database& database, const std::string& sql, const Cells& cells);

    bool next();
    std::int64_t integer() { return m_statement.getColumn(m_column++).getInt64(); }
    std::uint64_t count() { return static_cast<std::uint64_t>(integer()); }
    bool flag() { return integer() != 0; }
    double real() { return m_statement.getColumn(m_column++).getDouble(); }
    /// Also of a blob. Null is empty.
    std::string text() { return m_statement.getColumn(m_column++).getString(); }

    /// What `readOne` makes of each row that is left.
    template <typename ReadOne> auto all(const ReadOne& readOne)
    {
        std::vector<std::invoke_result_t<ReadOne, Rows&>> items;
        while (next()) {
            items.push_back(std::invoke(readOne, *this));
        }
        return items;
    }

private:
    SQLite::Statement m_statement;
    int m_column = 0;
};

/// Thrown inside Database::attempt(), to leave it with a problem.
struct Refusal {
    Message why;
};

/// Unwraps what was read from the history.
template <typename T> T orRefuse(Result<T> result)
{
    if (!result) {
        throw Refusal{result.error().message};
    }
    return std::move(*result);
}

/// One connection to a history. Threads take turns in attempt(), read() and write(). Only this folder uses it.
class Database {
public:
    static Result<std::unique_ptr<Database>> open(const std::string& path, HistoryAccess access,
                                                  std::span<const Migration> migrations = historyMigrations());

    const std::string& path() const { return m_path; }
    /// Absolute. Agents' files are stored relative to it, so that a workspace can move.
    std::string folder() const;
    SQLite::Database& connection() { return *m_connection; }

    /// These throw, so they belong inside attempt(), read() or write().
    Rows query(const std::string& sql, const Cells& cells = {}) { return {*m_connection, sql, cells}; }
    /// The number of rows that changed.
    int execute(const std::string& sql, const Cells& cells = {});
    /// The first column of the first row; absent if there is no row.
    std::optional<std::int64_t> integer(const std::string& sql, const Cells& cells = {});
    /// As integer(), for a statement that runs very often: it stays prepared. `sql` is a literal.
    std::optional<std::int64_t> prepared(const char* sql, const Cells& cells = {});

    /// Gives what `work` returns, or else words what went wrong.
    template <typename Work> auto attempt(const Work& work) -> Result<decltype(work())>
    {
        const std::scoped_lock lock(m_mutex);
        try {
            if constexpr (std::is_void_v<decltype(work())>) {
                work();
                return {};
            } else {
                return work();
            }
        } catch (...) {
            return fail(explainException());
        }
    }
    /// Sees the history at one moment.
    template <typename Work> auto read(const Work& work)
    {
        return attempt([&] {
            findInterruptedRuns();
            const SQLite::Transaction snapshot(*m_connection);
            return work();
        });
    }
    /// All or nothing. Waits its turn among other writers.
    Result<> write(const std::function<void()>& work);
    /// Inside read(): the runs that say they are running, and that no process is recording.
    const std::vector<std::int64_t>& interruptedRuns() const { return m_interruptedRuns; }
    /// Inside write(): marks those runs as interrupted.
    void markInterruptedRuns();

private:
    explicit Database(std::string path)
        : m_path(std::move(path))
    {
    }
    void connect(const std::string& name, int flags);
    void openForReading(std::span<const Migration> migrations);
    void openForWriting(std::span<const Migration> migrations);
    std::size_t acceptedVersion(std::size_t newest);
    bool isIntact();
    bool usesWriteAheadLog();
    bool leaveWriteAheadLog(bool canChange, std::size_t newest);
    void migrate(std::span<const Migration> migrations);
    void findInterruptedRuns();
    Problem explainException() const;

    std::string m_path;
    std::optional<SQLite::Database> m_connection;
    std::map<const char*, SQLite::Statement> m_prepared;
    std::vector<std::int64_t> m_interruptedRuns;
    std::recursive_mutex m_mutex;
};

/// Opens a history for one Database::read().
template <typename Work> auto readHistory(const std::string& path, const Work& work)
{
    return openDatabase(path, HistoryAccess::Read).and_then([&](const std::shared_ptr<Database>& database) {
        return database->read([&] { return work(*database); });
    });
}

/// Opens a history for one Database::write().
Result<> writeHistory(const std::string& path, const std::function<void(Database&)>& work);

} // namespace covey
