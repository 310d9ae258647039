#include "core/runtime/workers/worker_process.h"

#include "core/base/text.h"
#include "core/runtime/drivers/launch_target.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>

namespace covey {
namespace {

/// Room for the events of one step with the largest value; only the pages in use take memory.
constexpr std::size_t sharedBytes = std::size_t{160} << 20;
constexpr std::size_t longestCrashReport = 32 << 10;
constexpr double crashReportSeconds = 1.5;
constexpr double hangUpSeconds = 2;
/// Of one stream, so that a worker that never pauses leaves time for the others.
constexpr int readsPerUpdate = 4;

/// Takes out the line that starts with `mark`, with which a driver explains a crash, and gives the rest of it.
std::string takeMarkedLine(std::string& report, std::string_view mark)
{
    const std::size_t at = ("\n" + report).find("\n" + std::string(mark));
    if (at == std::string::npos) {
        return "";
    }
    const std::size_t end = std::min(report.find('\n', at), report.size());
    std::string cause = report.substr(at + mark.size(), end - at - mark.size());
    report.erase(at, end + 1 - at);
    return cause;
}

std::string readSome(Descriptor& stream)
{
    std::string bytes;
    stream.readTail(bytes, std::string::npos, readsPerUpdate);
    return bytes;
}

} // namespace

std::string Death::eventsWithFailure() const
{
    JournalWriter ending;
    ending.failed();
    return events + std::string(ending.bytes());
}

Result<std::unique_ptr<WorkerProcess>> WorkerProcess::start(const Agent& agent, const std::string& builtLibrary,
                                                            const TemporaryFolder& folder, Secrets& secrets,
                                                            const ProcessEnvironment& environment,
                                                            const WorkerWiring& wiring)
{
    Result<Launch> launch = launchOfWorker(agent, folder, builtLibrary);
    if (!launch) {
        return fail(launch.error());
    }
    launch->environment.insert(launch->environment.end(), environment.begin(), environment.end());
    auto worker = std::make_unique<WorkerProcess>(folder.path(), secrets);
    rlimit fileSize{};
    getrlimit(RLIMIT_FSIZE, &fileSize);
    worker->m_sharedSize = std::min<std::size_t>(sharedBytes, fileSize.rlim_cur);
    const Descriptor memory(memfd_create("covey", MFD_CLOEXEC));
    void* mapped = ftruncate(memory.get(), static_cast<off_t>(worker->m_sharedSize)) == 0
        ? mmap(nullptr, worker->m_sharedSize, PROT_READ | PROT_WRITE, MAP_SHARED, memory.get(), 0)
        : MAP_FAILED;
    worker->m_shared = mapped != MAP_FAILED ? static_cast<protocol::SharedHeader*>(mapped) : nullptr;
    Channel socket = makeSocketPair();
    Channel output = makeOutputPipe();
    Channel error = makeOutputPipe();
    Channel crashReport = makeOutputPipe();
    if (mapped == MAP_FAILED || !socket.theirs || !output.theirs || !error.theirs || !crashReport.theirs) {
        return fail(message("cannot set up a worker: %1", std::strerror(errno)));
    }
    // A roomy buffer lets the worker go on while we compress.
    constexpr int socketBytes = 4 << 20;
    setsockopt(socket.theirs.get(), SOL_SOCKET, SO_SNDBUF, &socketBytes, sizeof socketBytes);
    std::vector<int> descriptors{-1,           output.theirs.get(),     error.theirs.get(), socket.theirs.get(),
                                 memory.get(), crashReport.theirs.get()};
    std::ranges::transform(wiring.lines, std::back_inserter(descriptors), &Descriptor::get);
    Result<Process> process = Process::start(*launch, descriptors);
    if (!process) {
        return fail(process.error());
    }
    worker->m_process = std::move(*process);
    worker->m_socket = std::move(socket.ours);
    worker->m_standardOutput = std::move(output.ours);
    worker->m_standardError = std::move(error.ours);
    worker->m_crashReportPipe = std::move(crashReport.ours);
    worker->m_timeout = agent.target.timeoutSeconds;
    worker->send(protocol::Start{agent.source, wiring.mirror, wiring.isCompanion});
    return worker;
}

WorkerProcess::~WorkerProcess()
{
    m_process.reset();
    if (m_shared != nullptr) {
        munmap(m_shared, m_sharedSize);
    }
}

void WorkerProcess::setTimeout(double seconds, bool wantsStack)
{
    m_timeout = seconds;
    m_wantsStack = wantsStack;
}

void WorkerProcess::send(const protocol::ToWorker& message)
{
    m_outbox += protocol::encode(message);
    flushOutbox();
    ++m_shared->sent;
}

void WorkerProcess::flushOutbox()
{
    const ssize_t sent = m_outbox.empty() ? 0 : ::send(m_socket.get(), m_outbox.data(), m_outbox.size(), MSG_NOSIGNAL);
    if (sent >= 0) {
        m_outbox.erase(0, sent);
    } else if (errno != EAGAIN && errno != EINTR) {
        m_outbox.clear();
    }
}

std::optional<protocol::FromWorker> WorkerProcess::takeMessage()
{
    std::string_view rest = std::string_view(m_inbox).substr(m_inboxRead);
    for (protocol::FromWorker message; protocol::decode(rest, message);) {
        m_inboxRead = m_inbox.size() - rest.size();
        if (auto* broken = std::get_if<protocol::Broken>(&message)) {
            broken->problem.message = m_secrets.hide(broken->problem.message);
        }
        const auto* secret = std::get_if<protocol::Secret>(&message);
        if (secret == nullptr) {
            return message;
        }
        m_secrets.add(secret->name, secret->value);
    }
    m_inbox.erase(0, std::exchange(m_inboxRead, 0));
    return std::nullopt;
}

std::array<pollfd, WorkerProcess::pollCount> WorkerProcess::pollRequests() const
{
    if (!m_process) {
        return {{{-1}, {-1}, {-1}, {-1}, {-1}}};
    }
    return {{{m_standardOutput.get(), POLLIN},
             {m_standardError.get(), POLLIN},
             {m_crashReportPipe.get(), POLLIN},
             {m_socket.get(), static_cast<short>(m_outbox.empty() ? POLLIN : POLLIN | POLLOUT)},
             {m_process->endDescriptor(), POLLIN}}};
}

void WorkerProcess::update(std::span<const pollfd, pollCount> polled)
{
    if (!m_process) {
        return;
    }
    const auto isReady = [&](int descriptor) {
        return std::ranges::any_of(polled, [&](pollfd one) { return one.fd == descriptor && one.revents != 0; });
    };
    flushOutbox();
    for (Descriptor* stream : {&m_standardOutput, &m_standardError}) {
        if (isReady(stream->get())) {
            readOutput(*stream);
        }
    }
    if (isReady(m_crashReportPipe.get())) {
        readCrashReport();
    }
    if (std::string discarded; isReady(m_socket.get())) {
        // What follows a hang, such as a call that our signal interrupts, is no part of the run.
        m_socket.readTail(m_death ? discarded : m_inbox, std::string::npos, readsPerUpdate);
    }

    const bool hasExited = isReady(m_process->endDescriptor());
    if (m_sinceHangUp) {
        if (hasExited || m_sinceHangUp->seconds() > hangUpSeconds) {
            m_process.reset();
        }
        return;
    }
    if (!m_death && hasExited) {
        beginDeath(FailureKind::Crash);
    } else if (!m_death && hasHung()) {
        beginDeath(FailureKind::Hang);
        if (m_wantsStack) {
            kill(m_process->id(), SIGUSR2);
            m_sinceStackRequest.emplace();
        }
    }
    if (m_death && (hasExited || !awaitsStack())) {
        finishDeath();
    }
}

void WorkerProcess::readOutput(Descriptor& stream)
{
    if (const std::string bytes = readSome(stream); !bytes.empty()) {
        m_output.add(m_shared->steps, &stream == &m_standardError, bytes);
        m_freshOutput.add(0, &stream == &m_standardError, bytes);
    }
}

void WorkerProcess::readCrashReport()
{
    m_crashReport += readSome(m_crashReportPipe).substr(0, longestCrashReport - m_crashReport.size());
    m_sinceCrashReportGrew = {};
}

TargetOutput WorkerProcess::takeFreshOutput()
{
    readOutput(m_standardOutput);
    readOutput(m_standardError);
    return std::exchange(m_freshOutput, {});
}

bool WorkerProcess::hasHung()
{
    // A worker that has begun its report has crashed, and is only slow to say where.
    return m_hangWatch.look(m_shared->calls, std::exchange(m_sinceLook, {}).seconds())
        > m_timeout + (m_crashReport.empty() ? 0 : crashReportSeconds);
}

bool WorkerProcess::awaitsStack() const
{
    constexpr double quietSeconds = 0.15;
    return m_sinceStackRequest && m_sinceStackRequest->seconds() < crashReportSeconds
        && (m_crashReport.empty()
            || std::min(m_sinceCrashReportGrew.seconds(), m_sinceStackRequest->seconds()) < quietSeconds);
}

void WorkerProcess::hangUp()
{
    shutdown(m_socket.get(), SHUT_WR);
    m_sinceHangUp.emplace();
}

void WorkerProcess::abandon()
{
    if (m_process && !m_death) {
        beginDeath(FailureKind::Hang);
        m_death->wasAbandoned = true;
    }
    if (m_process) {
        finishDeath();
    }
}

void WorkerProcess::beginDeath(FailureKind kind)
{
    while (m_socket.readInto(m_inbox)) {}
    const std::size_t unsent = std::min<std::size_t>(m_shared->journalSize, m_sharedSize - sizeof *m_shared);
    m_death = {{.kind = kind, .cause = std::string(failureKindName(kind))},
               std::string(reinterpret_cast<const char*>(m_shared + 1), unsent)};
}

void WorkerProcess::finishDeath()
{
    const int status = m_process->end();
    m_process.reset();
    readOutput(m_standardOutput);
    readOutput(m_standardError);
    readCrashReport();
    Failure& failure = m_death->failure;
    failure.stack = toValidUtf8(m_secrets.hide(m_crashReport));
    const std::string cause = takeMarkedLine(failure.stack, "Cause: ");
    const std::string uncaught = takeMarkedLine(failure.stack, uncaughtMark);
    if (failure.kind == FailureKind::Hang) {
        failure.message = message("the call did not return within %1 s", m_timeout).text();
        return;
    }
    failure.message = cause.empty() ? howItEnded(status).text() : cause;
    if (!uncaught.empty()) {
        failure.cause = std::string(uncaughtMark) + uncaught;
    }
}

} // namespace covey
