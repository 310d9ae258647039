#include "core/history/recorder.h"

#include "core/history/block_outline.h"
#include "core/history/run_claim.h"
#include "core/history/run_rows.h"

namespace covey {
namespace {

constexpr std::chrono::milliseconds batchInterval(100);
constexpr std::size_t batchBytes = std::size_t{1} << 20;
/// Only when so much waits for the disk or for another writer does the run wait too.
constexpr std::size_t backlogBytes = std::size_t{64} << 20;

} // namespace

Recorder::Recorder(std::string historyPath, std::shared_ptr<const Agent> agent, const ExploreOptions& options,
                   std::string_view strategy, RunObserver& next, RetentionRule rule)
    : m_path(std::move(historyPath))
    , m_agent(std::move(agent))
    , m_next(next)
    , m_retention(rule)
{
    ExploreOptions caps{.seed = options.seed,
                        .steps = options.steps,
                        .seconds = options.seconds,
                        .episodeSteps = options.episodeSteps,
                        .untilGoal = options.untilGoal,
                        .skip = options.skip};
    m_writer = std::thread([this, caps = std::move(caps), strategy = std::string(strategy), now = millisecondsNow()] {
        Result<std::int64_t> outcome = writeAll(caps, strategy, now);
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

Result<std::int64_t> Recorder::writeAll(const ExploreOptions& options, std::string_view strategy, std::int64_t started)
{
    const RunOrigin origin = findOrigin(m_agent->source.folder, started);
    const Result<std::unique_ptr<Database>> opened = Database::open(m_path, HistoryAccess::Write);
    if (!opened) {
        return fail(opened.error());
    }
    Database& database = **opened;
    std::int64_t run = 0;
    std::optional<RunClaim> claim;
    Result<> written = database.write([&] {
        database.settleCutRuns();
        run = insertRun(database, *m_agent, origin, options, strategy);
        claim.emplace(m_path, run);
    });
    if (!written) {
        return fail(written.error());
    }

    // From this thread, since a run that is paused has no next snapshot to bring the news.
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
