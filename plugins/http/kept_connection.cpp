#include "plugins/http/kept_connection.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <cerrno>

namespace covey {
namespace {

/// We watch the first connection for this long. A server that closes idle connections sooner is then found out, and
/// since we reuse only those that were idle for half as long, one that closes them later cannot cross a request.
constexpr double trialSeconds = 0.1;
constexpr double longestIdleSeconds = trialSeconds / 2;

} // namespace

void KeptConnection::keep(int socket)
{
    m_socket = Descriptor(socket >= 0 ? fcntl(socket, F_DUPFD_CLOEXEC, 0) : -1);
    m_idle = {};
}

bool KeptConnection::awaits(short event, double seconds) const
{
    pollfd polled{m_socket.get(), event};
    return poll(&polled, 1, static_cast<int>(std::max(seconds, 0.0) * 1000)) > 0;
}

bool KeptConnection::isRisky()
{
    if (!m_socket) {
        return false;
    }
    if (m_idle.seconds() > longestIdleSeconds) {
        return true;
    }
    const bool isOnTrial = !std::exchange(m_hasLasted, true);
    m_isDistrusted |= awaits(POLLRDHUP, isOnTrial ? trialSeconds : 0);
    return m_isDistrusted || isOnTrial;
}

bool KeptConnection::died()
{
    m_isDistrusted = true;
    // Bytes that nobody read bring a reset. Linux says EPIPE for one that follows the peer's orderly close.
    int error = 0;
    socklen_t size = sizeof error;
    const bool isUnread = m_socket && awaits(POLLERR, trialSeconds)
        && getsockopt(m_socket.get(), SOL_SOCKET, SO_ERROR, &error, &size) == 0 && error == EPIPE;
    forget();
    return isUnread;
}

} // namespace covey
