#include "plugins/common/programs.h"

#include <sys/prctl.h>
#include <sys/wait.h>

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

Result<Process> startProgram(const Launch& launch, const std::array<int, 3>& standardStreams)
{
    // Orphans come to us, so that a group that has emptied can be told from one that has not.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    std::signal(SIGPIPE, SIG_IGN);
    return Process::start(launch, standardStreams);
}

int exitCodeOf(int status)
{
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

std::string describeEnd(int status)
{
    // A shell script passes on the signal that ended its program in the same way.
    const int code = exitCodeOf(status);
    const char* name = code > 128 ? sigabbrev_np(code - 128) : nullptr;
    return name != nullptr ? "by SIG" + std::string(name) + " (" + sigdescr_np(code - 128) + ")"
                           : "with status " + std::to_string(code);
}

} // namespace covey
