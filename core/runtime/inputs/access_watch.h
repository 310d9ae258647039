#pragma once

#include "core/runtime/inputs/socket_watch.h"

#include <QScopedValueRollback>

#include <memory>

namespace covey {

/// Past so many paths, a run's accesses are incomplete.
inline constexpr std::size_t mostWatchedPaths = 100'000;

/// Notes the files, folders and servers that targets and all their descendants reach for, whatever their language.
/// It must outlive them.
class AccessWatch {
public:
    explicit AccessWatch(std::string workspace);

    /// Watches the targets that this thread starts while the result exists.
    auto watchLaunches()
    {
        return QScopedValueRollback<decltype(keeperSpawner)>(
            keeperSpawner, [this](const Spawn& start) { return m_trap.launch(start); });
    }
    /// Where it notes them now. To be read only after this has been destroyed or renewed.
    std::shared_ptr<const Accesses> accesses();
    bool wasDisturbed();
    /// Begins a new record.
    void renew();

private:
    void observe(const TrappedCall& call);
    void observeProgram(pid_t process);
    void note(std::string path, pid_t process, PathUse use);
    bool isScratch(const std::string& path) const;

    std::string m_workspace;
    std::vector<std::string> m_scratchPrefixes;
    /// It holds only what was made from files that the builder reads each time.
    std::string m_buildCache;
    std::mutex m_mutex;
    std::shared_ptr<Accesses> m_accesses = std::make_shared<Accesses>();
    SocketWatch m_sockets;
    /// Processes that have asked for a new program, and those that only list a library's dependencies.
    std::set<pid_t> m_starting;
    std::set<pid_t> m_listers;
    /// Those that read gcov's notes, and then look up the sources only to name them.
    std::set<pid_t> m_measurers;
    bool m_hasMadeLinks = false;
    /// Last, since its thread uses the rest.
    CallTrap m_trap;
};

} // namespace covey
