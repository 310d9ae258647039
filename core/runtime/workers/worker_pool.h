#pragma once

#include "core/results/run_control.h"
#include "core/runtime/workers/companions.h"

#include <functional>

namespace covey {

/// Our side of what one worker does. It ends with the worker's protocol::Done, its death, or a problem. If the run is
/// stopped while the target loads, it ends with none of these calls. They must not call the pool.
class WorkerJob {
public:
    virtual ~WorkerJob() = default;

    /// Called many times a second while the target's sources are compiled. If it gives false, the job ends.
    virtual bool onCompiling() { return true; }
    /// The target has been loaded, and the worker waits to be told what to do.
    virtual void onReady(WorkerProcess& worker) = 0;
    /// Called many times a second, and at once when the RunControl has news. Gives the seconds until it is next due.
    virtual double onTick(WorkerProcess& worker) = 0;
    virtual void onMessage(protocol::FromWorker& message, WorkerProcess& worker) = 0;
    /// After its last message.
    virtual void onDeath(const Death& death, WorkerProcess& worker) = 0;
    /// The target does not start, or the worker's messages are damaged.
    virtual void onProblem(const Problem& problem) = 0;
    /// Comes last, if onReady() came. A worker that lives has not yet been dismissed.
    virtual void onEnd(WorkerProcess& /*worker*/) {}
};

struct WorkerOptions {
    /// The target writes what it counts into codeFolderIn(WorkerProcess::folder()).
    bool measuresCode = false;
    /// If it is sound afterwards, it waits for another job.
    bool isReused = false;
    /// In place of the agent's. A hang then has no stack trace.
    std::optional<double> timeout;
};

/// The workers of one agent, any number at a time, and the one loop that serves them all.
class WorkerPool {
public:
    /// With an `other`, each worker has companions.
    WorkerPool(const Agent& agent, RunControl& control, OtherTarget* other = nullptr)
        : m_agent(agent)
        , m_control(control)
        , m_other(other)
        , m_secrets(agent)
    {
    }
    /// Jobs that still run are not told.
    ~WorkerPool();

    const Agent& agent() const { return m_agent; }
    RunControl& control() const { return m_control; }
    OtherTarget* other() const { return m_other; }
    const Secrets& secrets() const { return m_secrets; }
    /// In any worker so far.
    double longestCallSeconds() const { return m_longestCall; }

    /// Gives the job an idle worker, or starts one. It waits only for the target's sources to be compiled.
    void submit(WorkerJob& job, const WorkerOptions& options = {});
    /// Until it has ended, and so has its worker if that is not to be reused.
    bool isRunning(const WorkerJob& job) const;
    /// The loop. It serves all jobs, whichever the caller is waiting for.
    void serveUntil(const std::function<bool()>& isOver);
    /// Submits the job and waits for it.
    void run(WorkerJob& job, const WorkerOptions& options = {});
    /// So that the next job gets a fresh target.
    void dismissIdleWorkers();

private:
    enum class Stage : std::uint8_t { Empty, Loading, Working, Idle, Leaving };
    /// Room for one worker after another.
    struct WorkerSlot {
        std::unique_ptr<TemporaryFolder> folder;
        std::unique_ptr<WorkerProcess> worker;
        Companions companions;
        Stage stage = Stage::Empty;
        WorkerJob* job = nullptr;
        WorkerOptions options;
        Stopwatch loading;
    };

    /// False if the job has ended instead.
    bool buildFor(WorkerJob& job, const WorkerOptions& options);
    Result<> startWorker(WorkerSlot& slot);
    void serveLoading(WorkerSlot& slot);
    void serveWorking(WorkerSlot& slot);
    void pollWorkers(double seconds);
    void beginJob(WorkerSlot& slot) const;
    static void endJob(WorkerSlot& slot);
    static void dismiss(WorkerSlot& slot);
    Problem atTarget(Problem problem) const;
    Problem inTarget(Problem problem) const;

    const Agent& m_agent;
    RunControl& m_control;
    OtherTarget* m_other;
    Secrets m_secrets;
    /// New workers load the last. So all of a run sees the same code, even if its files are edited meanwhile.
    std::vector<BuiltTarget> m_builds;
    std::vector<WorkerSlot> m_slots;
    double m_longestCall = 0;
    bool m_isServing = false;
};

/// What a worker's death means, given the events up to it.
Failure failureOf(const Agent& agent, const Death& death, std::string_view events);

} // namespace covey
