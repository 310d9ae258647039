#pragma once

#include <sys/types.h>

#include <cstdint>
#include <map>
#include <set>
#include <string>

namespace covey {

/// What a run's processes did with a path.
struct PathUse {
    /// False if it was only written to.
    bool isLookedUp = false;
    /// Read, listed or executed.
    bool isOpened = false;
    bool isExecuted = false;
    bool isWritten = false;
    /// The one process that opened it; 0 if none or several did.
    pid_t opener = 0;
};

/// All that some processes have reached for.
struct Accesses {
    /// Absolute, as they were spelt.
    std::map<std::string, PathUse> paths;
    /// The processes that made a copy of themselves.
    std::set<pid_t> forked;
    /// Of this machine, that they connected to and did not serve.
    std::set<std::uint16_t> foreignPorts;
    /// They may depend on more than these paths: on a server, or on what we could not see.
    bool isIncomplete = false;
    /// Being watched may have made a call of theirs fail.
    bool wasDisturbed = false;

    bool isWhole() const { return !isIncomplete && !wasDisturbed && foreignPorts.empty() && !paths.empty(); }
};

} // namespace covey
