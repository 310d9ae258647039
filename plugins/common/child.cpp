#include "plugins/common/child.h"

#include <fcntl.h>
#include <poll.h>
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

} // namespace

Deadline deadlineIn(double seconds)
{
    return Deadline::clock::now() + std::chrono::microseconds(static_cast<std::int64_t>(std::min(seconds, 1e6) * 1e6));
}

int millisecondsUntil(Deadline deadline)
{
    return std::max<std::int64_t>(
        std::chrono::ceil<std::chrono::milliseconds>(deadline - Deadline::clock::now()).count(), 0);
}

Result<Child> Child::start(const Launch& launch, const std::array<int, 3>& standardStreams)
{
    reaperDescriptor();
    const Result<pid_t> started = spawn(launch, standardStreams);
    if (!started) {
        return fail(started.error());
    }
    const pid_t process = *started;
    tellReaper(process);
    Child child;
    child.m_group = process;
    child.m_end = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, process, 0)));
    if (!child.m_end) {
        return fail(message("cannot watch '%1': %2", launch.arguments[0], std::strerror(errno)));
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
    pollfd end{.fd = m_end.get(), .events = POLLIN};
    if (int status = 0;
        !m_status && poll(&end, 1, millisecondsUntil(deadline)) > 0 && waitpid(m_group, &status, 0) > 0) {
        m_status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
        m_end = {};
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
