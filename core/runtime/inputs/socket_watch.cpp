#include "core/runtime/inputs/socket_watch.h"

#include <fmt/format.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/xattr.h>

#include <cstring>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>

namespace covey {
namespace {

template <typename Address> Address addressIn(const std::string& bytes)
{
    Address address{};
    std::memcpy(&address, bytes.data(), std::min(bytes.size(), sizeof address));
    return address;
}

bool isThisMachine(const std::string& address)
{
    const auto isLocal
        = [](std::uint32_t host) { return host == 0 || ntohl(host) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET; };
    if (addressIn<sockaddr>(address).sa_family == AF_INET) {
        return isLocal(addressIn<sockaddr_in>(address).sin_addr.s_addr);
    }
    const in6_addr host = addressIn<sockaddr_in6>(address).sin6_addr;
    return IN6_IS_ADDR_LOOPBACK(&host) || IN6_IS_ADDR_UNSPECIFIED(&host)
        || (IN6_IS_ADDR_V4MAPPED(&host) && isLocal(host.s6_addr32[3]));
}

/// An abstract name starts with a zero byte, and a path ends at one.
std::string localSocketName(const std::string& address)
{
    const std::string name = address.substr(std::min(sizeof(sa_family_t), address.size()));
    return name.substr(0, name.starts_with('\0') ? name.size() : name.find('\0'));
}

/// The C library asks these for the names of users and hosts, or gives them log lines.
bool isSystemService(const std::string& name)
{
    return name == "/var/run/nscd/socket" || name == "/dev/log" || name.starts_with("/run/systemd/userdb/")
        || name == "/var/lib/sss/pipes/nss";
}

} // namespace

std::vector<TrapRule> SocketWatch::rules()
{
    return {{SYS_bind}, {SYS_listen}, {SYS_connect}, {SYS_sendto, TrapRule::When::NotZero, 5}};
}

void SocketWatch::observe(const TrappedCall& call, Accesses& accesses)
{
    const auto socketFile
        = [&] { return fmt::format("/proc/{}/fd/{}", call.process, static_cast<int>(call.arguments[0])); };
    if (std::error_code ignored; call.number == SYS_listen) {
        m_listening.insert(std::filesystem::read_symlink(socketFile(), ignored));
    }
    if (call.number != SYS_bind && call.number != SYS_connect && call.number != SYS_sendto) {
        return;
    }
    const std::size_t place = call.number == SYS_sendto ? 4 : 1;
    const std::optional<std::string> address = call.bytesAt(
        call.arguments[place],
        std::min<std::size_t>(static_cast<socklen_t>(call.arguments[place + 1]), sizeof(sockaddr_storage)));
    if (!address) {
        accesses.isIncomplete = true;
    } else if (call.number != SYS_bind) {
        reach(call, *address, accesses);
    } else if (addressIn<sockaddr>(*address).sa_family == AF_UNIX) {
        m_ownNames.insert(localSocketName(*address));
    } else {
        // Datagrams may go anywhere, by calls that are too frequent to trap.
        std::array<char, 32> protocol{};
        getxattr(socketFile().c_str(), "system.sockprotoname", protocol.data(), protocol.size() - 1);
        accesses.isIncomplete |= std::string_view(protocol.data()).starts_with("UDP");
    }
}

void SocketWatch::reach(const TrappedCall& call, const std::string& address, Accesses& accesses)
{
    const sa_family_t family = addressIn<sockaddr>(address).sa_family;
    if (family == AF_UNSPEC || family == AF_NETLINK || accesses.isIncomplete) {
        return;
    }
    if (family == AF_UNIX) {
        const std::string name = localSocketName(address);
        accesses.isIncomplete = !m_ownNames.contains(name) && !isSystemService(name);
        return;
    }
    accesses.isIncomplete = (family != AF_INET && family != AF_INET6) || !isThisMachine(address);
    const std::uint16_t port = ntohs(addressIn<sockaddr_in>(address).sin_port);
    // The C library connects to port 0 to sort a host's addresses.
    if (accesses.isIncomplete || port == 0 || m_ownPorts.contains(port)) {
        return;
    }
    if (serves(call.process, port)) {
        // It may have been asked before it was up.
        accesses.foreignPorts.erase(port);
        m_ownPorts.insert(port);
    } else {
        accesses.foreignPorts.insert(port);
    }
}

bool SocketWatch::serves(pid_t process, std::uint16_t port) const
{
    if (m_listening.empty()) {
        return false;
    }
    constexpr std::size_t localColumn = 1;
    constexpr std::size_t stateColumn = 3;
    constexpr std::size_t inodeColumn = 9;
    for (const char* table : {"tcp", "tcp6"}) {
        std::ifstream rows(fmt::format("/proc/{}/net/{}", process, table));
        std::string row;
        for (std::getline(rows, row); std::getline(rows, row);) {
            std::istringstream words(row);
            const std::vector<std::string> cells(std::istream_iterator<std::string>(words), {});
            // Sockets that listen come first.
            if (cells.size() <= inodeColumn || cells[stateColumn] != "0A") {
                break;
            }
            if (cells[localColumn].ends_with(fmt::format(":{:04X}", port))
                && m_listening.contains("socket:[" + cells[inodeColumn] + "]")) {
                return true;
            }
        }
    }
    return false;
}

} // namespace covey
