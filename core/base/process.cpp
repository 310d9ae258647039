#include "core/base/process.h"

#include "core/base/install_folder.h"
#include "core/base/keeper_protocol.h"
#include "core/base/stopwatch.h"
#include "core/base/text.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>
#include <cstring>

namespace covey {
namespace {

constexpr int firstPrivateDescriptor = 10;

Channel channelOf(const int (&ends)[2])
{
    Channel channel{Descriptor(ends[0]), Descriptor(ends[1])};
    fcntl(channel.ours.get(), F_SETFL, O_NONBLOCK);
    return channel;
}

} // namespace

Descriptor::Descriptor(int number)
    : m_number(number < 0 ? number : fcntl(number, F_DUPFD_CLOEXEC, firstPrivateDescriptor))
{
    if (number >= 0) {
        close(number);
    }
}

Descriptor::~Descriptor()
{
    if (m_number >= 0) {
        close(m_number);
    }
}

Descriptor Descriptor::holding(std::string_view contents)
{
    Descriptor file(memfd_create("input", MFD_CLOEXEC));
    const bool isWhole = pwrite(file.get(), contents.data(), contents.size(), 0) == std::ssize(contents);
    return isWhole ? std::move(file) : Descriptor();
}

bool Descriptor::readInto(std::string& text)
{
    std::array<char, 1 << 16> block;
    const ssize_t size = m_number >= 0 ? read(m_number, block.data(), block.size()) : 0;
    if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR)) {
        *this = {};
    }
    text.append(block.data(), std::max<ssize_t>(size, 0));
    return size > 0;
}

void Descriptor::readTail(std::string& text, std::size_t keptBytes, int mostReads)
{
    while (mostReads-- > 0 && readInto(text)) {}
    text.erase(0, text.size() - std::min(text.size(), keptBytes));
}

Channel makeOutputPipe()
{
    int ends[2] = {-1, -1};
    return pipe2(ends, O_CLOEXEC) == 0 ? channelOf(ends) : Channel();
}

Channel makeSocketPair()
{
    int ends[2] = {-1, -1};
    return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0 ? channelOf(ends) : Channel();
}

std::string shellQuoted(std::string_view word)
{
    const auto isPlain = [](char byte) {
        return isWordCharacter(byte) || std::string_view("%+,-./:@").find(byte) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, isPlain)) {
        return std::string(word);
    }
    return "'" + replaceAll(word, "'", R"('\'')") + "'";
}

Result<Process> Process::start(const Launch& launch, std::span<const int> descriptors)
{
    if (launch.keeperLease) {
        return startUnderKeeper(launch, descriptors);
    }
    const Result<pid_t> started = spawn(launch, descriptors);
    if (!started) {
        return fail(started.error());
    }
    Process process;
    process.m_program = *started;
    process.m_group = launch.sharesTerminal ? *started : -*started;
    process.m_end = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, *started, 0)));
    if (!process.m_end) {
        return fail(message("cannot watch '%1': %2", launch.arguments[0], std::strerror(errno)));
    }
    return process;
}

Result<Process> Process::startUnderKeeper(const Launch& launch, std::span<const int> descriptors)
{
    Channel socket = makeSocketPair();
    if (!socket.theirs || fcntl(socket.ours.get(), F_SETFL, 0) != 0) {
        return cannotStart(launch, errno);
    }
    std::vector<int> handed(descriptors.begin(), descriptors.end());
    handed.insert(handed.end(), {socket.theirs.get(), *launch.keeperLease});
    const Spawn spawnKeeper = [&] {
        return spawn({.arguments = {installFolder() + "/lib/covey/keeper", std::to_string(descriptors.size())},
                      .sharesTerminal = launch.sharesTerminal},
                     handed);
    };
    const Result<pid_t> keeper = keeperSpawner ? keeperSpawner(spawnKeeper) : spawnKeeper();
    if (!keeper) {
        return fail(keeper.error());
    }
    socket.theirs = {};
    Process process;
    process.m_keeper = *keeper;
    process.m_end = std::move(socket.ours);
    sendLaunch(process.m_end.get(), launch);
    const int answer = receiveNumber(process.m_end.get()).value_or(-EPIPE);
    if (answer < 0) {
        return cannotStart(launch, -answer);
    }
    process.m_program = answer;
    process.m_group = launch.sharesTerminal ? answer : -answer;
    return process;
}

Process& Process::operator=(Process&& other) noexcept
{
    std::swap(m_program, other.m_program);
    std::swap(m_group, other.m_group);
    std::swap(m_keeper, other.m_keeper);
    std::swap(m_end, other.m_end);
    std::swap(m_status, other.m_status);
    return *this;
}

bool Process::hasEnded(double seconds) const
{
    pollfd end{m_end.get(), POLLIN};
    const Stopwatch waited;
    for (double left = seconds; m_end; left = seconds - waited.seconds()) {
        constexpr double longestPollSeconds = 3600;
        if (poll(&end, 1, static_cast<int>(std::ceil(1000 * std::clamp(left, 0.0, longestPollSeconds)))) > 0) {
            break;
        }
        if (left <= 0) {
            return false;
        }
    }
    return true;
}

std::optional<int> Process::wait(double seconds)
{
    if (!m_status && hasEnded(seconds)) {
        reap();
    }
    return m_status;
}

void Process::reap()
{
    std::optional<int> reported;
    if (m_keeper != 0) {
        shutdown(m_end.get(), SHUT_WR);
        reported = receiveNumber(m_end.get());
        if (!reported) {
            // The keeper was killed, perhaps by the program.
            sendSignal(SIGKILL);
        }
        m_group = 0;
    }
    int status = 0;
    while (waitpid(m_keeper != 0 ? m_keeper : m_program, &status, 0) < 0 && errno == EINTR) {}
    m_status = reported.value_or(status);
    m_end = {};
}

void Process::sendSignal(int signal) const
{
    if (m_group != 0) {
        kill(m_group, signal);
    }
}

bool Process::hasSurvivors() const
{
    while (m_group < 0 && m_status && waitpid(m_group, nullptr, WNOHANG) > 0) {}
    return m_group < 0 && kill(m_group, 0) == 0;
}

int Process::end()
{
    if (m_keeper == 0) {
        sendSignal(SIGKILL);
    }
    if (!m_status && (m_keeper != 0 || m_program != 0)) {
        reap();
    }
    while (m_group < 0 && waitpid(m_group, nullptr, 0) > 0) {}
    m_group = 0;
    return m_status.value_or(0);
}

} // namespace covey
