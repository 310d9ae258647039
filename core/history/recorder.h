#pragma once

#include "core/history/retention.h"
#include "core/results/run_observer.h"
#include "core/results/stored_run.h"

#include <condition_variable>
#include <thread>

namespace covey {

/// Stores one run as it goes. A thread of its own writes, so a busy history does not hold the run up.
class Recorder final : public RunObserver {
public:
    /// Passes all that it is told on to `next`.
    Recorder(std::string historyPath, std::shared_ptr<const Agent> agent, const ExploreOptions& options,
             std::string_view strategy, RunObserver& next, RetentionRule rule = {});
    /// Without finish(), the run stays as an interrupted one.
    ~Recorder() override;

    void onSnapshot(const Snapshot& snapshot) override;
    void onBlock(const Block& block) override;
    /// Waits until all is written, and gives the report its `runId`, or else a warning that says why it has none.
    void finish(RunReport& report, Marks marks = {});

private:
    Result<std::int64_t> writeAll(const ExploreOptions& options, std::string_view strategy, std::int64_t started);
    void endWriting(const RunReport* report);

    std::string m_path;
    std::shared_ptr<const Agent> m_agent;
    RunObserver& m_next;
    Retention m_retention;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    BlockChanges m_changes;
    const RunReport* m_report = nullptr;
    Marks m_marks;
    bool m_ending = false;
    /// Set when the writer has ended.
    std::optional<Result<std::int64_t>> m_outcome;
    std::thread m_writer;
};

} // namespace covey
