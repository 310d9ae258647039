#include "core/history/database.h"

#include "core/history/run_lock.h"

#include <QRandomGenerator>
#include <QUrl>
#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <thread>

namespace covey {
namespace {

namespace fs = std::filesystem;

constexpr int patienceSeconds = 60;
/// Checking a larger history would delay every run. Its damage is found by the statement that meets it.
constexpr std::uintmax_t checkedSizeLimit = std::uintmax_t{64} << 20;

struct CellBinder {
    SQLite::Statement& statement;
    int index;

    void operator()(std::monostate) const { statement.bind(index); }
    void operator()(Blob blob) const
    {
        // A null pointer would bind NULL.
        statement.bind(index, blob.bytes.empty() ? "" : blob.bytes.data(), static_cast<int>(blob.bytes.size()));
    }
    void operator()(const auto& value) const { statement.bind(index, value); }
};

void bindAll(SQLite::Statement& statement, const Cells& cells)
{
    for (int index = 0; const Cell& cell : cells) {
        std::visit(CellBinder{statement, ++index}, cell.value);
    }
}

fs::path fullPath(const std::string& path)
{
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

/// A file with no write permission counts as read-only for root too, whom access() would let in.
bool mayWrite(const fs::path& path)
{
    constexpr fs::perms anyWriter = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    return !exists(status)
        || ((status.permissions() & anyWriter) != fs::perms::none && access(path.c_str(), W_OK) == 0);
}

bool isOnFullDisk(const fs::path& file)
{
    constexpr std::uintmax_t roomForTheLog = 64 << 10;
    std::error_code ignored;
    return fs::space(file.parent_path(), ignored).available < roomForTheLog;
}

/// Whether other machines may reach this folder's files too, so that memory mapped from them is not shared by all.
bool isOnNetworkDisk(const std::string& folder)
{
    // As statfs gives them. Most are from drivers outside the kernel's headers.
    static constexpr auto sharedTypes = std::to_array<std::uint32_t>({
        0x6969, // NFS
        0x517B,     0xFF534D42, 0xFE534D42, // SMB
        0x0BD00BD0, // Lustre
        0x47504653, // GPFS
        0x19830326, // BeeGFS
        0x00C36400, // Ceph
        0x01021997, // 9p
        0x65735546, // FUSE: sshfs, GlusterFS, virtiofs and others
        0x5346414F, 0x6B414653, // AFS
        0x73757245, // Coda
        0x564C, // NetWare
        0x01161970, // GFS2
        0x7461636F, // OCFS2
        0x20030528, // OrangeFS
        0xAAD7AAEA, // PanFS
        0x18031977, // WekaFS
        0xBEEFDEAD, // StorNext
        0x61636673, // ACFS
        0x013111A8, // IBRIX
        0xA501FCF5, // VxFS
        0x786F4256, 0xBACBACBC, 0x7C7C6673, // The shared folders of VirtualBox, VMware and Parallels
    });
    struct statfs disk{};
    return statfs(folder.c_str(), &disk) == 0
        && std::ranges::count(sharedTypes, static_cast<std::uint32_t>(disk.f_type)) > 0;
}

bool hasLog(const fs::path& file)
{
    std::error_code error;
    return fs::file_size(file.string() + "-wal", error) > 0 && !error;
}

/// For the locks that SQLite's busy timeout does not cover. Random pauses keep two programs from colliding again.
void retryWhileBusy(const std::function<void()>& work)
{
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(patienceSeconds);
    while (true) {
        try {
            return work();
        } catch (const SQLite::Exception& error) {
            if (error.getErrorCode() != SQLITE_BUSY || std::chrono::steady_clock::now() > deadline) {
                throw;
            }
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(QRandomGenerator::global()->bounded(1, 10)));
    }
}

void makeFolderOf(const fs::path& file)
{
    std::error_code error;
    if (fs::create_directories(file.parent_path(), error) && file.parent_path().filename() == ".covey") {
        std::ofstream(file.parent_path() / ".gitignore") << "*\n";
    }
    if (error) {
        throw Refusal{message("cannot make the history's folder: %1", error.message())};
    }
}

Message readOnlyMessage()
{
    return message("the history is read-only; make it and its folder writable, or name another with --history");
}

Message damagedMessage()
{
    return message("the history is damaged, and was left as it is; 'covey history merge' copies the runs that are "
                   "still whole into another");
}

Message foreignMessage()
{
    return message("this file is not a Covey history, and was left as it is; name another with --history");
}

} // namespace

Rows::Rows(const SQLite::Database& database, const std::string& sql, const Cells& cells)
    : m_statement(database, sql)
{
    bindAll(m_statement, cells);
}

bool Rows::next()
{
    m_column = 0;
    return m_statement.executeStep();
}

Result<std::unique_ptr<Database>> Database::open(const std::string& path, HistoryAccess access,
                                                 std::span<const Migration> migrations)
{
    std::unique_ptr<Database> database(new Database(path));
    const bool hadLog = hasLog(fullPath(path));
    const Result<> opened = database->attempt([&] {
        if (std::error_code ignored; fs::is_directory(path, ignored) || path.empty()) {
            throw Refusal{message("a history is a file, and this is a folder")};
        }
        access == HistoryAccess::Read ? database->openForReading(migrations) : database->openForWriting(migrations);
    });
    if (opened) {
        return database;
    }
    if (hadLog && database->m_connection) {
        // Closing would move the log into a file that we have promised not to touch.
        sqlite3_db_config(database->m_connection->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    }
    return fail(opened.error());
}

Result<std::shared_ptr<Database>> openDatabase(const std::string& path, HistoryAccess access)
{
    return Database::open(path, access);
}

Result<> writeHistory(const std::string& path, const std::function<void(Database&)>& work)
{
    return openDatabase(path, HistoryAccess::Write).and_then([&](const std::shared_ptr<Database>& database) {
        return database->write([&] { work(*database); });
    });
}

std::string Database::folder() const
{
    return fullPath(m_path).parent_path();
}

int Database::execute(const std::string& sql, const Cells& cells)
{
    for (Rows rows = query(sql, cells); rows.next();) {}
    return m_connection->getChanges();
}

std::optional<std::int64_t> Database::integer(const std::string& sql, const Cells& cells)
{
    Rows rows = query(sql, cells);
    return rows.next() ? std::optional(rows.integer()) : std::nullopt;
}

std::optional<std::int64_t> Database::prepared(const char* sql, const Cells& cells)
{
    SQLite::Statement& statement = m_prepared.try_emplace(sql, *m_connection, sql).first->second;
    // Its last run may have thrown.
    statement.tryReset();
    bindAll(statement, cells);
    const auto first = statement.executeStep() ? std::optional(statement.getColumn(0).getInt64()) : std::nullopt;
    statement.reset();
    return first;
}

Result<> Database::write(const std::function<void()>& work)
{
    return attempt([&] {
        SQLite::Transaction transaction(*m_connection, SQLite::TransactionBehavior::IMMEDIATE);
        work();
        transaction.commit();
    });
}

void Database::markInterruptedRuns()
{
    findInterruptedRuns();
    for (const std::int64_t run : m_interruptedRuns) {
        execute("UPDATE runs SET verdict = 'interrupted' WHERE id = ?", {run});
    }
}

void Database::findInterruptedRuns()
{
    m_interruptedRuns = query("SELECT id FROM runs WHERE verdict = 'running'").all(&Rows::integer);
    // A run that has ended meanwhile holds no lock either, so its verdict is read again.
    std::erase_if(m_interruptedRuns, [this](std::int64_t run) {
        return RunLock::isHeld(m_path, run)
            || !integer("SELECT 1 FROM runs WHERE id = ? AND verdict = 'running'", {run});
    });
}

void Database::connect(const std::string& name, int flags)
{
    m_connection.emplace(name, flags, patienceSeconds * 1000);
    m_connection->exec("PRAGMA foreign_keys = ON");
}

void Database::openForReading(std::span<const Migration> migrations)
{
    const fs::path file = fullPath(m_path);
    const bool canChange = mayWrite(file) && mayWrite(file.parent_path()) && !isOnFullDisk(file);
    if (std::error_code error; !exists(file, error) && !error) {
        connect(":memory:", SQLITE_OPEN_READWRITE);
    } else if (isOnNetworkDisk(file.parent_path()) && leaveWriteAheadLog(canChange, migrations.size())) {
        connect(file, mayWrite(file) ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY);
    } else if (!hasLog(file) && !canChange) {
        // SQLite would otherwise make its log beside the file, even to read it.
        connect(QUrl::fromLocalFile(QString::fromStdString(file)).toEncoded().toStdString() + "?immutable=1",
                SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
    } else {
        // Only a connection that may write removes the log when it is the last to close.
        connect(file, mayWrite(file) ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY);
    }
    if (const std::size_t version = acceptedVersion(migrations.size()); version < migrations.size()) {
        SQLite::Database copy("", SQLITE_OPEN_READWRITE);
        if (version > 0) {
            SQLite::Backup(copy, *m_connection).executeStep();
        }
        m_connection = std::move(copy);
        migrate(migrations);
    }
    m_connection->exec("PRAGMA query_only = ON");
}

void Database::openForWriting(std::span<const Migration> migrations)
{
    const fs::path file = fullPath(m_path);
    makeFolderOf(file);
    if (!mayWrite(file) || !mayWrite(file.parent_path())) {
        throw Refusal{readOnlyMessage()};
    }
    const bool isShared = isOnNetworkDisk(file.parent_path());
    if (std::error_code ignored; isShared && exists(file, ignored) && !leaveWriteAheadLog(true, migrations.size())) {
        throw Refusal{damagedMessage()};
    }
    connect(file, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    const std::size_t version = acceptedVersion(migrations.size());
    if (!isIntact()) {
        throw Refusal{damagedMessage()};
    }
    // An existing history keeps its mode: a disk that is local here may be a network disk to others.
    if (integer("PRAGMA page_count") == 0) {
        retryWhileBusy([&] { m_connection->exec("PRAGMA auto_vacuum = INCREMENTAL"); });
    }
    if (version == 0 && !isShared) {
        retryWhileBusy([&] { m_connection->exec("PRAGMA journal_mode = WAL"); });
    }
    if (usesWriteAheadLog()) {
        m_connection->exec("PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 16777216");
    }
    if (version < migrations.size()) {
        migrate(migrations);
    }
}

std::size_t Database::acceptedVersion(std::size_t newest)
{
    Rows header = query("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
                        "FROM pragma_application_id, pragma_user_version");
    header.next();
    const std::int64_t application = header.integer();
    const std::uint64_t version = header.count();
    const bool isBlank = application == 0 && version == 0 && header.count() == 0;
    if (!isBlank && application != historyApplicationId) {
        throw Refusal{foreignMessage()};
    }
    if (version > newest) {
        throw Refusal{message("the history was written by a newer Covey (format %1; this one reads up to %2), and was "
                              "left as it is; upgrade Covey, or name another with --history",
                              version, newest)};
    }
    return version;
}

bool Database::isIntact()
{
    if (std::error_code ignored; fs::file_size(m_path, ignored) > checkedSizeLimit) {
        return true;
    }
    Rows verdict = query("PRAGMA quick_check(1)");
    return verdict.next() && verdict.text() == "ok";
}

bool Database::usesWriteAheadLog()
{
    return m_connection->execAndGet("PRAGMA journal_mode").getString() == "wal";
}

/// Moves what the log holds into the file, and gives whether the history now has a rollback journal. One that is
/// damaged, or cannot be changed, stays as it is.
bool Database::leaveWriteAheadLog(bool canChange, std::size_t newest)
{
    bool hasLeft = false;
    retryWhileBusy([&] {
        // A connection that is refused keeps its lock in this mode, so each try is a new one, and none waits.
        m_connection.emplace(fullPath(m_path), canChange ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY);
        sqlite3_db_config(m_connection->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
        try {
            // The log's index then lies in our own memory, and not in a file that is mapped.
            m_connection->exec("PRAGMA locking_mode = EXCLUSIVE");
            acceptedVersion(newest);
            if (canChange && usesWriteAheadLog() && isIntact()) {
                m_connection->exec("PRAGMA journal_mode = DELETE");
                std::error_code ignored;
                fs::remove(fullPath(m_path).string() + "-shm", ignored);
            }
            hasLeft = !usesWriteAheadLog();
        } catch (const SQLite::Exception& error) {
            m_connection.reset();
            // A connection that may only read cannot take the lock for a log.
            if (canChange || error.getErrorCode() == SQLITE_BUSY) {
                throw;
            }
        }
        m_connection.reset();
    });
    return hasLeft;
}

void Database::migrate(std::span<const Migration> migrations)
{
    SQLite::Transaction transaction(*m_connection, SQLite::TransactionBehavior::IMMEDIATE);
    // Another program may have done it while we waited.
    for (const Migration& migration : migrations.subspan(acceptedVersion(migrations.size()))) {
        m_connection->exec(migration.script);
        if (migration.convert != nullptr) {
            migration.convert(*this);
        }
    }
    m_connection->exec("PRAGMA application_id = " + std::to_string(historyApplicationId)
                       + "; PRAGMA user_version = " + std::to_string(migrations.size()));
    transaction.commit();
}

Problem Database::explainException() const
{
    const auto isOutOfRoom = [this](const SQLite::Exception& error) {
        const int code = error.getErrorCode();
        const int cause = m_connection ? sqlite3_system_errno(m_connection->getHandle()) : 0;
        const bool outOfRoom = cause == ENOSPC || cause == EDQUOT || cause == EFBIG || isOnFullDisk(fullPath(m_path));
        return code == SQLITE_FULL || ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && outOfRoom);
    };
    const auto explain = [&](const SQLite::Exception& error) {
        if (isOutOfRoom(error)) {
            return message("the history's disk is full; free some space, or name another with --history");
        }
        switch (error.getErrorCode()) {
        case SQLITE_READONLY:
        case SQLITE_PERM: return readOnlyMessage();
        case SQLITE_CORRUPT: return damagedMessage();
        case SQLITE_NOTADB:
            return message("this file is damaged or is not a Covey history, and was left as it is; name another with "
                           "--history");
        case SQLITE_BUSY:
            return message("another program has kept the history to itself for %1 s; close it and try again",
                           patienceSeconds);
        default: return message("cannot use the history: %1", error.what());
        }
    };
    try {
        throw;
    } catch (const Refusal& refusal) {
        return {.message = refusal.why, .file = m_path};
    } catch (const SQLite::Exception& error) {
        return {.message = explain(error),
                .file = m_path,
                .isFailedWrite = isOutOfRoom(error) || error.getErrorCode() == SQLITE_IOERR};
    }
}

} // namespace covey
