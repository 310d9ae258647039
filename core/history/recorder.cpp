#include "core/history/recorder.h"

#include "core/history/run_lock.h"
#include "core/history/run_rows.h"
#include "core/results/recording/block_outline.h"

#include <QDateTime>

namespace covey {
namespace {

constexpr std::chrono::milliseconds batchInterval(100);
constexpr std::size_t batchBytes = std::size_t{1} << 20;
/// The run pauses only once this much is waiting to be written.
constexpr std::size_t backlogBytes = std::size_t{64} << 20;

} // namespace

Recorder::Recorder(std::string historyPath, std::shared_ptr<const Agent> agent, const RunOptions& options,
                   std::string_view strategy, FindOrigin findOrigin, RunObserver& next, RetentionRule rule)
    : m_path(std::move(historyPath))
    , m_next(next)
    , m_retention(rule)
{
    NewRun head{.agent = std::move(agent),
                .started = QDateTime::currentMSecsSinceEpoch(),
                .strategy = std::string(strategy),
                .seed = options.explore.seed,
                .options = optionsText(options.explore),
                .parent = options.parent};
    m_writer = std::thread([this, head = std::move(head), findOrigin = std::move(findOrigin)] {
        Result<std::int64_t> outcome = writeAll(head, findOrigin(head.agent->source.folder));
        const std::scoped_lock lock(m_mutex);
        m_outcome = std::move(outcome);
        m_changes = {};
        m_changed.notify_all();
    });
}

Recorder::~Recorder()
{
    if (m_writer.joinable()) {
        endWriting(nullptr);
    }
}

void Recorder::onSnapshot(const Snapshot& snapshot)
{
    m_next.onSnapshot(snapshot);
}

void Recorder::onBlock(const Block& block)
{
    if (std::unique_lock lock(m_mutex); !m_outcome) {
        m_retention.add(block, m_changes);
        if (m_changes.addedBytes >= batchBytes) {
            m_changed.notify_all();
            m_changed.wait(lock, [this] { return m_changes.addedBytes < backlogBytes; });
        }
    }
    m_next.onBlock(block);
}

void Recorder::finish(RunReport& report, Marks marks)
{
    m_marks = std::move(marks);
    endWriting(&report);
    if (*m_outcome) {
        report.runId = **m_outcome;
    } else {
        report.warnings.push_back(message("this run was not stored in %1: %2", m_path, m_outcome->error().message));
    }
}

void Recorder::endWriting(const RunReport* report)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_retention.finish(m_changes);
        m_report = report;
        m_ending = true;
        m_changed.notify_all();
    }
    m_writer.join();
}

Result<std::int64_t> Recorder::writeAll(const NewRun& head, const RunOrigin& origin)
{
    const Result<std::unique_ptr<Database>> opened = Database::open(m_path, HistoryAccess::Write);
    if (!opened) {
        return fail(opened.error());
    }
    Database& database = **opened;
    std::int64_t run = 0;
    std::optional<RunLock> runLock;
    Result<> written = database.write([&] {
        database.markInterruptedRuns();
        run = insertRun(database, head, origin);
        runLock.emplace(m_path, run);
    });
    if (!written) {
        return fail(written.error());
    }

    // Told from this thread, since a paused run has no snapshot that could carry it.
    m_next.onStored(run);
    Outliner outliner;
    for (bool ending = false; written && !ending;) {
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, batchInterval, [this] { return m_ending || m_changes.addedBytes >= batchBytes; });
        const BlockChanges changes = std::exchange(m_changes, {});
        ending = m_ending;
        m_changed.notify_all();
        lock.unlock();
        if (ending || !changes.added.empty() || !changes.removed.empty()) {
            written = database.write([&] {
                changeBlocks(database, run, changes, outliner);
                if (ending && m_report != nullptr) {
                    insertReport(database, run, *m_report);
                    changeMarks(database, run, 0, m_marks);
                }
            });
        }
    }
    if (!written) {
        // If even this cannot be written, what is left of the run reads as interrupted.
        database.connection().setBusyTimeout(0);
        database.write([&] { database.execute("DELETE FROM runs WHERE id = ?", {run}); });
        return fail(written.error());
    }
    return run;
}

} // namespace covey
