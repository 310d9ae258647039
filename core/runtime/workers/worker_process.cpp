#include "core/runtime/workers/worker_process.h"

#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/model/agent/confinement.h"
#include "core/runtime/drivers/surroundings.h"

#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

namespace covey {
namespace {

/// Room for the events of one step with the largest value; only the pages in use take memory.
constexpr std::size_t sharedBytes = std::size_t{160} << 20;
constexpr std::size_t longestLastWords = 32 << 10;
constexpr double watchInterval = 0.02;
constexpr double leastStartSeconds = 60;
constexpr double lastWordsSeconds = 1.5;
constexpr double partingSeconds = 2;

/// Takes out the line that starts with `mark`, with which a driver explains a crash, and gives the rest of it.
std::string takeMarkedLine(std::string& lastWords, std::string_view mark)
{
    const std::size_t at = ("\n" + lastWords).find("\n" + std::string(mark));
    if (at == std::string::npos) {
        return "";
    }
    const std::size_t end = std::min(lastWords.find('\n', at), lastWords.size());
    std::string cause = lastWords.substr(at + mark.size(), end - at - mark.size());
    lastWords.erase(at, end + 1 - at);
    return cause;
}

} // namespace

Message howItEnded(int status)
{
    if (WIFSIGNALED(status)) {
        const char* name = sigabbrev_np(WTERMSIG(status));
        return name == nullptr ? message("the target was killed by signal %1", WTERMSIG(status))
                               : message("the target was killed by SIG%1 (%2)", name, sigdescr_np(WTERMSIG(status)));
    }
    return message("the target ended its process with status %1", WEXITSTATUS(status));
}

Result<std::unique_ptr<WorkerProcess>> WorkerProcess::start(const Agent& agent, Guardian& guardian, RunControl& control,
                                                            Secrets& secrets, const ProcessEnvironment& environment)
{
    auto worker = std::make_unique<WorkerProcess>(guardian, control, secrets);
    Result<> ready = worker->launch(agent, environment).and_then([&] { return worker->awaitReady(agent); });
    if (ready) {
        return worker;
    }
    if (control.isStopped()) {
        return nullptr;
    }
    Problem& problem = ready.error();
    if (isConfined(agent) && mayComeOfConfinement(problem.message.text())) {
        problem.message = message("%1; %2", problem.message, confinementNote());
    }
    problem.span = problem.span.length > 0 ? problem.span : agent.target.settings.span;
    return fail(problem.file.empty() ? located(problem, agent.source.file, agent.source.text) : problem);
}

Result<> WorkerProcess::launch(const Agent& agent, const ProcessEnvironment& environment)
{
    Result<Launch> launch = launchFor(agent, m_guardian.folder());
    if (!launch) {
        return fail(launch.error());
    }
    launch->environment.insert(launch->environment.end(), environment.begin(), environment.end());
    rlimit fileSize{};
    getrlimit(RLIMIT_FSIZE, &fileSize);
    m_sharedSize = std::min<std::size_t>(sharedBytes, fileSize.rlim_cur);
    const Descriptor memory(memfd_create("covey", MFD_CLOEXEC));
    void* mapped = ftruncate(memory.get(), static_cast<off_t>(m_sharedSize)) == 0
        ? mmap(nullptr, m_sharedSize, PROT_READ | PROT_WRITE, MAP_SHARED, memory.get(), 0)
        : MAP_FAILED;
    m_shared = mapped != MAP_FAILED ? static_cast<protocol::SharedHeader*>(mapped) : nullptr;
    Channel socket = makeSocketPair();
    Channel output = makeOutputPipe();
    Channel error = makeOutputPipe();
    Channel lastWords = makeOutputPipe();
    if (m_shared == nullptr || !socket.theirs || !output.theirs || !error.theirs || !lastWords.theirs) {
        return fail(message("cannot set up a worker: %1", std::strerror(errno)));
    }
    // A roomy buffer lets the worker go on while we compress.
    constexpr int socketBytes = 4 << 20;
    setsockopt(socket.theirs.get(), SOL_SOCKET, SO_SNDBUF, &socketBytes, sizeof socketBytes);
    Result<std::unique_ptr<KeptProcess>> process
        = KeptProcess::start(*launch,
                             std::array{-1, output.theirs.get(), error.theirs.get(), socket.theirs.get(), memory.get(),
                                        lastWords.theirs.get()},
                             m_guardian);
    if (!process) {
        return fail(process.error());
    }
    m_process = std::move(*process);
    m_socket = std::move(socket.ours);
    m_standardOutput = std::move(output.ours);
    m_standardError = std::move(error.ours);
    m_lastWordsPipe = std::move(lastWords.ours);
    m_timeout = agent.target.timeoutSeconds;
    return {};
}

Result<> WorkerProcess::awaitReady(const Agent& agent)
{
    send(protocol::Start{agent.source});
    const double limit = std::max(leastStartSeconds, m_timeout);
    for (const Stopwatch waited; !m_death && !m_control.isStopped() && waited.seconds() < limit;) {
        if (const std::optional<protocol::FromWorker> answer = receive(watchInterval)) {
            const auto* broken = std::get_if<protocol::Broken>(&*answer);
            return broken != nullptr ? fail(broken->problem) : Result<>();
        }
    }
    const Message why
        = m_death ? message("%1", m_death->failure.message) : message("it did not load within %1 s", limit);
    abandon();
    constexpr std::size_t shownBytes = 4000;
    const std::string said = m_output.text(m_secrets) + m_buried->failure.stack;
    return fail(
        message("the target does not start: %1%2", why,
                said.empty() ? "" : "\n" + toValidUtf8(said.substr(said.size() - std::min(said.size(), shownBytes)))));
}

WorkerProcess::~WorkerProcess()
{
    if (m_process) {
        // Hanging up lets the driver stop what it started, and the target write its files.
        shutdown(m_socket.get(), SHUT_WR);
        for (const Stopwatch waited; !m_process->hasEnded() && waited.seconds() < partingSeconds;) {
            pump(watchInterval);
        }
        m_process.reset();
    }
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
    m_outbox.erase(0, sent >= 0 ? sent : errno == EAGAIN || errno == EINTR ? 0 : m_outbox.size());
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

std::optional<protocol::FromWorker> WorkerProcess::receive(double seconds)
{
    const Stopwatch waited;
    for (bool waiting = true;;) {
        if (std::optional<protocol::FromWorker> message = takeMessage()) {
            return message;
        }
        if (m_buried || !waiting) {
            m_death = m_buried;
            return std::nullopt;
        }
        waiting = !pump(std::clamp(seconds - waited.seconds(), 0.0, watchInterval)) && waited.seconds() < seconds;
        if (const bool exited = m_process->hasEnded(); exited || hasHung()) {
            bury(!exited);
        }
    }
}

/// Waits for anything to read, and reads it. Gives whether the RunControl has news.
bool WorkerProcess::pump(double seconds)
{
    const std::array streams{&m_standardOutput, &m_standardError, &m_lastWordsPipe, &m_socket};
    std::array<pollfd, 6> polled{};
    std::ranges::transform(streams, polled.begin(),
                           [](const Descriptor* stream) { return pollfd{stream->get(), POLLIN}; });
    polled[3].events |= m_outbox.empty() ? 0 : POLLOUT;
    polled[4] = {m_control.descriptor(), POLLIN};
    polled[5] = {m_process->endDescriptor(), POLLIN};
    const timespec wait{0, static_cast<long>(1e9 * seconds)};
    ppoll(polled.data(), polled.size(), &wait, nullptr);
    flushOutbox();
    for (std::size_t index = 0; index < streams.size(); ++index) {
        if (polled[index].revents != 0) {
            drain(*streams[index]);
        }
    }
    if (polled[4].revents != 0) {
        m_control.acknowledge();
    }
    return polled[4].revents != 0;
}

/// Reads once. Gives whether there may be more.
bool WorkerProcess::drain(Descriptor& from)
{
    thread_local std::vector<char> buffer(256 << 10);
    const ssize_t size = from ? read(from.get(), buffer.data(), buffer.size()) : 0;
    if (size <= 0) {
        if (size == 0 || (errno != EAGAIN && errno != EINTR)) {
            from = {};
        }
        return false;
    }
    const std::string_view bytes(buffer.data(), size);
    if (&from == &m_socket) {
        m_inbox += bytes;
    } else if (&from == &m_lastWordsPipe) {
        m_lastWords += bytes.substr(0, longestLastWords - m_lastWords.size());
    } else {
        m_output.add(m_shared->steps, &from == &m_standardError, bytes);
        m_freshOutput.add(0, &from == &m_standardError, bytes);
    }
    return true;
}

TargetOutput WorkerProcess::takeFreshOutput()
{
    drain(m_standardOutput);
    drain(m_standardError);
    return std::exchange(m_freshOutput, {});
}

bool WorkerProcess::hasHung()
{
    if (const std::uint64_t call = m_shared->calls; std::exchange(m_call, call) != call || call % 2 == 0) {
        m_longestCall = std::max(m_longestCall, std::exchange(m_presentCall, 0));
        m_inCall = {};
        return false;
    }
    // Time for which we ourselves stood still, as under Ctrl+Z, counts little.
    constexpr double longestTick = 0.25;
    m_presentCall += std::min(std::exchange(m_inCall, {}).seconds(), longestTick);
    // A worker that has begun its last words has crashed, and is only slow to say where.
    return m_presentCall > m_timeout + (m_lastWords.empty() ? 0 : lastWordsSeconds);
}

void WorkerProcess::abandon()
{
    if (!m_buried) {
        m_wantsStack = false;
        bury(true);
    }
}

void WorkerProcess::bury(bool hung)
{
    // What happens from here on, such as a call that the signal interrupts, is no part of the run.
    const auto unsent = [this] {
        return std::string(reinterpret_cast<const char*>(m_shared + 1),
                           std::min<std::size_t>(m_shared->journalSize, m_sharedSize - sizeof *m_shared));
    };
    while (drain(m_socket)) {}
    const std::size_t received = m_inbox.size();
    std::string events = unsent();
    if (hung && m_wantsStack) {
        awaitLastWords();
    }
    const int status = std::exchange(m_process, nullptr)->end();
    m_inbox.resize(received);
    for (Descriptor* stream : {&m_standardOutput, &m_standardError, &m_lastWordsPipe}) {
        drain(*stream);
    }
    std::string stack = toValidUtf8(m_secrets.hide(m_lastWords));
    const std::string cause = takeMarkedLine(stack, "Cause: ");
    const std::string uncaught = takeMarkedLine(stack, uncaughtMark);
    const FailureKind kind = hung ? FailureKind::Hang : FailureKind::Crash;
    const std::string text = hung ? message("the call did not return within %1 s", m_timeout).text()
        : cause.empty()           ? howItEnded(status).text()
                                  : cause;
    const std::string group
        = hung || uncaught.empty() ? std::string(failureKindName(kind)) : std::string(uncaughtMark) + uncaught;
    m_buried = {{.kind = kind, .message = text, .cause = group, .stack = stack}, std::move(events)};
}

/// Until it has died, or has begun to answer and gone quiet.
void WorkerProcess::awaitLastWords()
{
    constexpr double quietSeconds = 0.15;
    kill(m_process->id(), SIGUSR2);
    Stopwatch quiet;
    for (const Stopwatch waited; !m_process->hasEnded() && waited.seconds() < lastWordsSeconds
         && (m_lastWords.empty() || quiet.seconds() < quietSeconds);) {
        const std::size_t before = m_lastWords.size();
        pump(watchInterval);
        quiet = m_lastWords.size() > before ? Stopwatch() : quiet;
    }
}

} // namespace covey
