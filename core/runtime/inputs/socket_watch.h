#pragma once

#include "core/runtime/inputs/accesses.h"
#include "core/runtime/inputs/call_trap.h"

namespace covey {

/// Tells the servers that watched processes run themselves from those of others, whose code nobody sees.
class SocketWatch {
public:
    static std::vector<TrapRule> rules();
    /// Passes over calls that are not among its rules.
    void observe(const TrappedCall& call, Accesses& accesses);

private:
    void reach(const TrappedCall& call, const std::string& address, Accesses& accesses);
    bool serves(pid_t process, std::uint16_t port) const;

    /// As /proc names them: "socket:[INODE]".
    std::set<std::string> m_listening;
    std::set<std::uint16_t> m_ownPorts;
    std::set<std::string> m_ownNames;
};

} // namespace covey
