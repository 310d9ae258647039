#pragma once

#include "core/runtime/workers/run.h"
#include "core/runtime/workers/worker_process.h"

namespace covey {

/// What came of taking a worker along one trace.
struct Attempt {
    std::optional<Failure> failure;
    std::string events;
    /// Where in `events` each block ends, the last one aside.
    std::vector<std::size_t> blockEnds;
    protocol::Done done;
    /// In lockstep: what the target wrote in the reset, in each step and in the teardown.
    std::vector<std::string> outputs;
    bool stopped = false;
};

/// Gives one run its workers, one at a time.
class WorkerPool {
public:
    WorkerPool(const Agent& agent, RunControl& control)
        : m_agent(agent)
        , m_control(control)
        , m_secrets(agent)
    {
    }

    const Agent& agent() const { return m_agent; }
    RunControl& control() const { return m_control; }
    const Secrets& secrets() const { return m_secrets; }

    /// The present worker, or else a fresh one; null if the run has been stopped.
    /// One that `measuresCode` writes what it counts into folder().
    Result<WorkerProcess*> worker(bool measuresCode = false);
    /// Temporary. There is one once there has been a worker.
    const std::string& folder() const { return m_guardian->folder(); }
    void dismissWorker();
    /// In any worker so far.
    double longestCallSeconds() const { return std::max(m_longestCall, m_worker ? m_worker->longestCallSeconds() : 0); }

    /// With a `timeout` shorter than the agent's, a hang has no stack trace.
    Result<Attempt> attempt(const protocol::Try& job, std::optional<double> timeout = std::nullopt);

    /// What a worker's death means, given the events up to it.
    Failure failureOf(const Death& death, std::string_view events) const;
    Problem problemOf(const Failure& outOfOrder) const;

private:
    const Agent& m_agent;
    RunControl& m_control;
    Secrets m_secrets;
    std::unique_ptr<Guardian> m_guardian;
    std::unique_ptr<WorkerProcess> m_worker;
    double m_longestCall = 0;
};

/// Plays events into details, and thins them as Finding::details says. `outputs` are by entry.
std::vector<StepDetail> detailsOf(const Agent& agent, std::string_view events,
                                  std::span<const std::string> outputs = {});

/// Adds the details of a failing episode to a finding, and to a crash or a hang the statement in which it happened.
void describe(Finding& finding, const Agent& agent, std::string_view events, std::span<const std::string> outputs = {});

} // namespace covey
