#pragma once

#include "core/base/stopwatch.h"
#include "core/engine/worker/protocol.h"
#include "core/results/run_control.h"
#include "core/runtime/workers/kept_process.h"
#include "core/runtime/workers/target_output.h"

namespace covey {

/// How a worker ended when it was not asked to.
struct Death {
    /// A crash or a hang, with no command yet.
    Failure failure;
    /// The events that it had not sent.
    std::string events;
};

/// One worker: its messages, its output, and the watch on its calls. Destroying it ends all that it started.
class WorkerProcess {
public:
    /// Waits until the target is loaded. Gives null if the run was stopped meanwhile.
    static Result<std::unique_ptr<WorkerProcess>> start(const Agent& agent, Guardian& guardian, RunControl& control,
                                                        Secrets& secrets, const ProcessEnvironment& environment = {});
    WorkerProcess(Guardian& guardian, RunControl& control, Secrets& secrets)
        : m_guardian(guardian)
        , m_control(control)
        , m_secrets(secrets)
    {
    }
    ~WorkerProcess();

    void send(const protocol::ToWorker& message);
    /// Absent after that time, when the RunControl has news, or once the worker is dead.
    std::optional<protocol::FromWorker> receive(double seconds);
    /// Set once it has died and all that it sent has been received.
    const std::optional<Death>& death() const { return m_death; }
    /// For when it does not answer and nobody cares why.
    void abandon();

    /// A call that lasts longer is a hang. Asking for its stack trace takes a moment.
    void setTimeout(double seconds, bool wantsStack);
    /// To within the interval at which calls are looked at.
    double longestCallSeconds() const { return m_longestCall; }

    /// 0 once it is dead.
    pid_t process() const { return m_process ? m_process->id() : 0; }
    const TargetOutput& output() const { return m_output; }
    /// What it wrote since this was last called.
    TargetOutput takeFreshOutput();

private:
    Result<> launch(const Agent& agent, const ProcessEnvironment& environment);
    Result<> awaitReady(const Agent& agent);
    std::optional<protocol::FromWorker> takeMessage();
    void flushOutbox();
    bool pump(double seconds);
    bool drain(Descriptor& from);
    bool hasHung();
    void bury(bool hung);
    void awaitLastWords();

    Guardian& m_guardian;
    RunControl& m_control;
    Secrets& m_secrets;
    /// Null once it has been ended.
    std::unique_ptr<KeptProcess> m_process;
    Descriptor m_socket;
    Descriptor m_standardOutput;
    Descriptor m_standardError;
    Descriptor m_lastWordsPipe;
    protocol::SharedHeader* m_shared = nullptr;
    std::size_t m_sharedSize = 0;
    std::string m_outbox;
    std::string m_inbox;
    std::size_t m_inboxRead = 0;
    std::string m_lastWords;
    TargetOutput m_output;
    TargetOutput m_freshOutput;
    double m_timeout = 0;
    bool m_wantsStack = true;
    std::uint64_t m_call = 0;
    Stopwatch m_inCall;
    double m_presentCall = 0;
    double m_longestCall = 0;
    std::optional<Death> m_buried;
    std::optional<Death> m_death;
};

} // namespace covey
