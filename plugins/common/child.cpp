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

namespace covey {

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
    // Orphans come to us, so that a group that has emptied can be told from one that has not.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    std::signal(SIGPIPE, SIG_IGN);
    const Result<pid_t> started = spawn(launch, standardStreams);
    if (!started) {
        return fail(started.error());
    }
    const pid_t process = *started;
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
