#include "plugins/common/child.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <set>

namespace covey {
namespace {

/// Kills the groups that it was told of once this process is gone, which is also how a SIGKILL reaches them.
[[noreturn]] void reapGroups(int news)
{
    setpgid(0, 0);
    prctl(PR_SET_NAME, "covey-reaper");
    dup2(news, 0);
    closefrom(1);
    std::set<pid_t> groups;
    for (pid_t group = 0; read(0, &group, sizeof group) == sizeof group;) {
        if (group > 0) {
            groups.insert(group);
        } else {
            groups.erase(-group);
        }
    }
    for (const pid_t group : groups) {
        kill(-group, SIGKILL);
    }
    _exit(0);
}

int reaperDescriptor()
{
    static const int descriptor = [] {
        std::array<int, 2> ends{-1, -1};
        if (pipe2(ends.data(), O_CLOEXEC) == 0) {
            const pid_t reaper = fork();
            if (reaper == 0) {
                reapGroups(ends[0]);
            }
            if (reaper > 0) {
                setpgid(reaper, reaper);
            }
            close(ends[0]);
        }
        // Orphans come to us, so that a group that has emptied can be told from one that has not.
        prctl(PR_SET_CHILD_SUBREAPER, 1);
        std::signal(SIGPIPE, SIG_IGN);
        return ends[1];
    }();
    return descriptor;
}

/// A negative group has ended.
void tellReaper(pid_t group)
{
    [[maybe_unused]] const ssize_t written = write(reaperDescriptor(), &group, sizeof group);
}

Pipe makePipe(int ours)
{
    std::array<int, 2> ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) == 0) {
        fcntl(ends[ours], F_SETFL, O_NONBLOCK);
    }
    return {PipeEnd(ends[ours]), PipeEnd(ends[1 - ours])};
}

std::vector<char*> pointersTo(const std::vector<std::string>& texts)
{
    std::vector<char*> pointers;
    pointers.reserve(texts.size());
    for (const std::string& text : texts) {
        pointers.push_back(const_cast<char*>(text.c_str()));
    }
    return pointers;
}

} // namespace

PipeEnd::~PipeEnd()
{
    if (isOpen()) {
        close(m_number);
    }
}

bool PipeEnd::readInto(std::string& text)
{
    std::array<char, 65536> block;
    const ssize_t count = read(m_number, block.data(), block.size());
    if (count == 0) {
        *this = PipeEnd();
    }
    text.append(block.data(), std::max<ssize_t>(count, 0));
    return count > 0;
}

Pipe Pipe::toChild()
{
    return makePipe(1);
}

Pipe Pipe::fromChild()
{
    return makePipe(0);
}

Deadline deadlineIn(double seconds)
{
    return Deadline::clock::now() + std::chrono::microseconds(static_cast<std::int64_t>(std::min(seconds, 1e6) * 1e6));
}

int millisecondsUntil(Deadline deadline)
{
    return std::max<std::int64_t>(
        std::chrono::ceil<std::chrono::milliseconds>(deadline - Deadline::clock::now()).count(), 0);
}

Result<Child> Child::start(const ChildSetup& setup)
{
    reaperDescriptor();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    // By way of high numbers, since one's place in the child may be another's number here.
    constexpr int spare = 200;
    int highest = STDERR_FILENO;
    for (const auto& [ours, theirs] : setup.descriptors) {
        posix_spawn_file_actions_adddup2(&actions, ours, spare + theirs);
    }
    for (const auto& [ours, theirs] : setup.descriptors) {
        posix_spawn_file_actions_adddup2(&actions, spare + theirs, theirs);
        highest = std::max(highest, theirs);
    }
    posix_spawn_file_actions_addclosefrom_np(&actions, highest + 1);
    if (!setup.directory.empty()) {
        posix_spawn_file_actions_addchdir_np(&actions, setup.directory.c_str());
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    // A session of its own also keeps it from prompting on the user's terminal.
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

    std::vector<char*> arguments = pointersTo(setup.arguments);
    arguments.push_back(nullptr);
    std::vector<char*> environment = pointersTo(setup.environment);
    for (char** variable = environ; *variable != nullptr; ++variable) {
        const std::string_view name(*variable, std::strcspn(*variable, "=") + 1);
        if (std::ranges::none_of(setup.environment,
                                 [&](const std::string& added) { return added.starts_with(name); })) {
            environment.push_back(*variable);
        }
    }
    environment.push_back(nullptr);
    pid_t process = 0;
    const int error = posix_spawnp(&process, arguments[0], &actions, &attributes, arguments.data(), environment.data());
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (error != 0) {
        return fail(message("cannot start '%1': %2", setup.arguments[0], std::strerror(error)));
    }
    tellReaper(process);
    Child child;
    child.m_group = process;
    child.m_end = PipeEnd(static_cast<int>(syscall(SYS_pidfd_open, process, 0)));
    if (!child.m_end.isOpen()) {
        return fail(message("cannot watch '%1': %2", setup.arguments[0], std::strerror(errno)));
    }
    return child;
}

Child::Child(Child&& other) noexcept
{
    *this = std::move(other);
}

Child& Child::operator=(Child&& other) noexcept
{
    std::swap(m_group, other.m_group);
    std::swap(m_end, other.m_end);
    std::swap(m_status, other.m_status);
    return *this;
}

Child::~Child()
{
    if (m_group > 0) {
        kill(-m_group, SIGKILL);
        while (waitpid(-m_group, nullptr, 0) > 0) {}
        tellReaper(-m_group);
    }
}

std::optional<int> Child::wait(Deadline deadline)
{
    pollfd end{.fd = m_end.number(), .events = POLLIN};
    if (int status = 0;
        !m_status && poll(&end, 1, millisecondsUntil(deadline)) > 0 && waitpid(m_group, &status, 0) > 0) {
        m_status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
        m_end = PipeEnd();
    }
    return m_status;
}

bool Child::hasSurvivors()
{
    while (waitpid(-m_group, nullptr, WNOHANG) > 0) {}
    return kill(-m_group, 0) == 0;
}

void Child::terminate()
{
    if (m_group > 0) {
        kill(-m_group, SIGTERM);
        wait(deadlineIn(0.5));
    }
}

std::string describeEnd(int status)
{
    const char* name = status > 128 ? sigabbrev_np(status - 128) : nullptr;
    return name != nullptr ? "by SIG" + std::string(name) + " (" + sigdescr_np(status - 128) + ")"
                           : "with status " + std::to_string(status);
}

} // namespace covey
