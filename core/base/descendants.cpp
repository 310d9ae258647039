#include "core/base/descendants.h"

#include <dirent.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdlib>
#include <vector>

namespace covey {
namespace {

bool hasChild(idtype_t which, pid_t process)
{
    siginfo_t info{};
    return waitid(which, process, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

DIR* processList()
{
    static DIR* const list = opendir("/proc");
    return list;
}

/// A child's id cannot pass to a stranger before we have reaped it.
std::vector<pid_t> killChildren()
{
    std::vector<pid_t> killed;
    DIR* list = processList();
    if (list == nullptr) {
        return killed;
    }
    rewinddir(list);
    while (const dirent* entry = readdir(list)) {
        const auto process = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10));
        if (process > 0 && hasChild(P_PID, process) && kill(process, SIGKILL) == 0) {
            killed.push_back(process);
        }
    }
    return killed;
}

} // namespace

void adoptOrphans()
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    processList();
}

void endDescendants()
{
    // Each generation that dies leaves us the next. One that has become another user's cannot be killed.
    for (std::vector<pid_t> killed; hasChild(P_ALL, 0) && !(killed = killChildren()).empty();) {
        for (const pid_t process : killed) {
            while (waitpid(process, nullptr, 0) < 0 && errno == EINTR) {}
        }
    }
}

} // namespace covey
