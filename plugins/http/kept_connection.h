#pragma once

#include "core/base/process.h"
#include "core/base/stopwatch.h"

namespace covey {

/// Watches the connection that stays open between requests. A request that crosses the server's closing of it looks
/// like one that broke the server, so it is used again only when the server is not about to close it.
class KeptConnection {
public:
    /// After each answer. Negative if the connection was closed.
    void keep(int socket);
    void forget() { m_socket = {}; }

    /// Whether the next request should have a new one. The first time, this waits a moment to see what the server does.
    bool isRisky();
    /// It broke under a request. Gives whether the server had closed it in good order with that request unread.
    bool died();
    /// The server has closed one without notice, so none is kept any more.
    bool isDistrusted() const { return m_isDistrusted; }

private:
    bool awaits(short event, double seconds) const;

    /// A duplicate, which can still be asked after curl has closed its own.
    Descriptor m_socket;
    Stopwatch m_idle;
    bool m_hasLasted = false;
    bool m_isDistrusted = false;
};

} // namespace covey
