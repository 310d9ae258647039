#pragma once

#include "core/base/stopwatch.h"
#include "core/runtime/drivers/temporary_folder.h"
#include "core/runtime/workers/hang_watch.h"
#include "core/runtime/workers/target_output.h"

#include <poll.h>

namespace covey {

/// How a worker ended when it was not asked to.
struct Death {
    /// A crash or a hang, with no command yet.
    Failure failure;
    /// The events that it had not sent.
    std::string events;
    /// We killed it with abandon(), so the failure is not the target's.
    bool wasAbandoned = false;

    /// With the mark of failure that the worker did not live to add.
    std::string eventsWithFailure() const;
};

/// How a worker is joined to its companions, or as one of them. See protocol::Start.
struct WorkerWiring {
    std::optional<MirrorSetup> mirror;
    bool isCompanion = false;
    /// Its descriptors from `mirrorDescriptor` on.
    std::vector<Descriptor> lines;
};

/// One worker: its messages, its output, and the watch on its calls. It never waits; a WorkerPool polls it.
/// Destroying it kills all that it started.
class WorkerProcess {
public:
    static constexpr std::size_t pollCount = 5;

    /// Its first message says whether the target could be loaded.
    static Result<std::unique_ptr<WorkerProcess>> start(const Agent& agent, const std::string& builtLibrary,
                                                        const TemporaryFolder& folder, Secrets& secrets,
                                                        const ProcessEnvironment& environment,
                                                        const WorkerWiring& wiring = {});
    WorkerProcess(std::string folder, Secrets& secrets)
        : m_folder(std::move(folder))
        , m_secrets(secrets)
    {
    }
    ~WorkerProcess();

    void send(const protocol::ToWorker& message);
    /// Kills it at once: for when it does not answer and nobody cares why.
    void abandon();

    /// 0 once it has ended.
    pid_t id() const { return m_process ? m_process->id() : 0; }
    /// Its temporary folder, which no other worker uses at the same time. It lasts as long as the pool.
    const std::string& folder() const { return m_folder; }
    const protocol::SharedHeader& shared() const { return *m_shared; }
    const TargetOutput& output() const { return m_output; }
    /// What it wrote since this was last called.
    TargetOutput takeFreshOutput();

    // For the pool.

    /// A call that lasts longer is a hang. Asking for its stack trace takes a moment.
    void setTimeout(double seconds, bool wantsStack);
    double longestCallSeconds() const { return m_hangWatch.longestCallSeconds(); }
    std::array<pollfd, pollCount> pollRequests() const;
    /// Reads what `poll` has found, and notices a crash or a hang.
    void update(std::span<const pollfd, pollCount> polled);
    std::optional<protocol::FromWorker> takeMessage();
    /// Null while it lives. The messages that it sent before can still be taken.
    const Death* death() const { return m_death && !m_process ? &*m_death : nullptr; }
    /// Asks it to end, so that the driver can stop what it started and the target write its files. If it has not
    /// ended after a while, update() kills it.
    void hangUp();

private:
    void flushOutbox();
    void readOutput(Descriptor& stream);
    void readCrashReport();
    bool hasHung();
    void beginDeath(FailureKind kind);
    bool awaitsStack() const;
    void finishDeath();

    std::string m_folder;
    Secrets& m_secrets;
    /// Absent once it has ended.
    std::optional<Process> m_process;
    protocol::SharedHeader* m_shared = nullptr;
    std::size_t m_sharedSize = 0;

    Descriptor m_socket;
    std::string m_outbox;
    std::string m_inbox;
    std::size_t m_inboxRead = 0;

    Descriptor m_standardOutput;
    Descriptor m_standardError;
    TargetOutput m_output;
    TargetOutput m_freshOutput;

    Descriptor m_crashReportPipe;
    std::string m_crashReport;
    Stopwatch m_sinceCrashReportGrew;

    double m_timeout = 0;
    bool m_wantsStack = true;
    HangWatch m_hangWatch;
    Stopwatch m_sinceLook;

    /// Begun when the worker crashes or hangs, and whole once the process has ended.
    std::optional<Death> m_death;
    std::optional<Stopwatch> m_sinceStackRequest;
    std::optional<Stopwatch> m_sinceHangUp;
};

} // namespace covey
