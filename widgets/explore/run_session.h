#pragma once

#include "core/features/runnable/runnable.h"
#include "core/features/timing/block_sample.h"

#include <QObject>

#include <chrono>
#include <thread>

namespace covey {

/// What has happened in a run since the window last looked.
struct RunNews {
    /// Its `counts` are empty but for steps and episodes.
    Snapshot snapshot;
    /// Null in most frames of a fast run: copying and drawing them is the costly part.
    std::shared_ptr<const CoverageCounts> counts;
};

/// One run, on a thread of its own. However slow the window is, the run never waits for it.
class RunSession final : public QObject, private RunObserver {
    Q_OBJECT
public:
    explicit RunSession(std::shared_ptr<const Agent> agent);
    /// Stops the run, and waits until its processes have ended and it is stored.
    ~RunSession() override;

    /// Once only. Orders given before take effect after the first reset.
    void start(RunRequest request);
    bool hasTests() const { return m_runnable->hasTests(); }
    RunControl& control() { return m_control; }
    /// Grows as the run goes on.
    std::shared_ptr<const BlockSample> blocks() const { return m_blocks; }

Q_SIGNALS:
    void progressed(const covey::RunNews& news);
    void stored(qint64 runId);
    void finished(const std::shared_ptr<const covey::RunReport>& report);

private:
    void onSnapshot(const Snapshot& snapshot) override;
    void onStored(std::int64_t runId) override;
    void onBlock(const Block& block) override { m_blocks->add(block); }
    void deliver();

    std::shared_ptr<BlockSample> m_blocks = std::make_shared<BlockSample>(100'000);
    RunControl m_control;
    std::unique_ptr<Runnable> m_runnable;
    std::thread m_thread;
    std::mutex m_mutex;
    std::optional<RunNews> m_waiting;
    std::chrono::steady_clock::time_point m_countedAt;
    std::uint64_t m_steps = 0;
    RunPhase m_phase = RunPhase::Starting;
};

} // namespace covey
