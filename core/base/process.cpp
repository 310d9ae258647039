#include "core/base/process.h"

#include "core/base/landlock.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <map>
#include <thread>

namespace covey {
namespace {

constexpr int firstPrivateDescriptor = 10;

Channel channelOf(const int (&ends)[2])
{
    Channel channel{Descriptor(ends[0]), Descriptor(ends[1])};
    fcntl(channel.ours.get(), F_SETFL, O_NONBLOCK);
    return channel;
}

std::vector<std::string> environmentFor(const Launch& launch)
{
    std::map<std::string, std::string> variables;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        variables[std::string(*entry, std::strcspn(*entry, "="))] = *entry;
    }
    for (const auto& [name, value] : launch.environment) {
        variables[name].assign(name).append("=").append(value);
    }
    std::vector<std::string> entries;
    entries.reserve(variables.size());
    for (auto& [name, entry] : variables) {
        entries.push_back(std::move(entry));
    }
    return entries;
}

std::vector<char*> pointersTo(const std::vector<std::string>& strings)
{
    std::vector<char*> pointers(strings.size() + 1);
    for (std::size_t index = 0; index < strings.size(); ++index) {
        pointers[index] = const_cast<char*>(strings[index].c_str());
    }
    return pointers;
}

} // namespace

Descriptor::Descriptor(int number)
    : m_number(number < 0 ? number : fcntl(number, F_DUPFD_CLOEXEC, firstPrivateDescriptor))
{
    if (number >= 0) {
        close(number);
    }
}

Descriptor::~Descriptor()
{
    if (m_number >= 0) {
        close(m_number);
    }
}

bool Descriptor::readInto(std::string& text)
{
    std::array<char, 1 << 16> block;
    const ssize_t size = m_number >= 0 ? read(m_number, block.data(), block.size()) : 0;
    if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR)) {
        *this = {};
    }
    text.append(block.data(), std::max<ssize_t>(size, 0));
    return size > 0;
}

Channel makeOutputPipe()
{
    int ends[2] = {-1, -1};
    return pipe2(ends, O_CLOEXEC) == 0 ? channelOf(ends) : Channel();
}

Channel makeSocketPair()
{
    int ends[2] = {-1, -1};
    return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0 ? channelOf(ends) : Channel();
}

std::string shellQuoted(std::string_view word)
{
    const auto isPlain = [](unsigned char byte) {
        return (byte < 0x80 && std::isalnum(byte) != 0)
            || std::string_view("%+,-./:@_").find(static_cast<char>(byte)) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, isPlain)) {
        return std::string(word);
    }
    std::string quoted = "'";
    for (const char byte : word) {
        quoted += byte == '\'' ? std::string(R"('\'')") : std::string(1, byte);
    }
    return quoted + "'";
}

Result<pid_t> spawn(const Launch& launch, std::span<const int> descriptors)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int number = 0; number < std::ssize(descriptors); ++number) {
        if (descriptors[number] >= 0) {
            posix_spawn_file_actions_adddup2(&actions, descriptors[number], number);
        }
    }
    posix_spawn_file_actions_addclosefrom_np(&actions, static_cast<int>(descriptors.size()));
    // Only now: a watched child that still held our descriptors would wait here for ever if we died.
    for (int number = 0; number < std::ssize(descriptors); ++number) {
        if (descriptors[number] < 0) {
            posix_spawn_file_actions_addopen(&actions, number, "/dev/null", O_RDWR, 0);
        }
    }
    posix_spawn_file_actions_addchdir_np(&actions, launch.directory.empty() ? "." : launch.directory.c_str());

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(
        &attributes, (launch.sharesTerminal ? 0 : POSIX_SPAWN_SETSID) | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    pid_t process = 0;
    int error = 0;
    const auto start = [&] {
        error = posix_spawnp(&process, launch.arguments[0].c_str(), &actions, &attributes,
                             pointersTo(launch.arguments).data(), pointersTo(environmentFor(launch)).data());
    };
    if (launch.writableFolder.empty()) {
        start();
    } else {
        // The program inherits the restrictions of the thread that starts it, and our other threads stay free.
        std::thread([&] { restrictThreadTo(launch.writableFolder) ? start() : void(error = errno); }).join();
    }
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        return cannotStart(launch, error);
    }
    return process;
}

tl::unexpected<Problem> cannotStart(const Launch& launch, int error)
{
    tl::unexpected<Problem> problem = fail(message("cannot start '%1': %2", launch.arguments[0], std::strerror(error)));
    errno = error;
    return problem;
}

} // namespace covey
