#pragma once

#include "core/results/recording/retention.h"
#include "core/results/run_observer.h"
#include "core/results/run_origin.h"
#include "core/results/stored_run.h"

#include <condition_variable>
#include <functional>
#include <thread>

namespace covey {

struct NewRun;

/// Stores one run as it goes. A thread of its own writes, so a busy history does not hold the run up.
class Recorder final : public RunObserver {
public:
    /// Takes the agent's folder. It is called on the writing thread, so the run does not wait for it.
    using FindOrigin = std::function<RunOrigin(const std::string& folder)>;

    /// Passes all that it is told on to `next`.
    Recorder(std::string historyPath, std::shared_ptr<const Agent> agent, const RunOptions& options,
             std::string_view strategy, FindOrigin findOrigin, RunObserver& next, RetentionRule rule = {});
    /// Without finish(), the run stays as an interrupted one.
    ~Recorder() override;

    void onSnapshot(const Snapshot& snapshot) override;
    void onBlock(const Block& block) override;
    /// Waits until all is written, and gives the report its `runId`, or else a warning that says why it has none.
    void finish(RunReport& report, Marks marks = {});

private:
    Result<std::int64_t> writeAll(const NewRun& head, const RunOrigin& origin);
    void endWriting(const RunReport* report);

    std::string m_path;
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
