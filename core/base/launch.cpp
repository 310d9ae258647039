#include "core/base/launch.h"

#include "core/base/landlock.h"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <map>
#include <thread>

namespace covey {
namespace {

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

/// Whoever started us may have left SIGCHLD ignored. The system then drops each child's status, which would read as 0.
void keepStatusesOfChildren()
{
    if (struct sigaction action{}; sigaction(SIGCHLD, nullptr, &action) == 0 && action.sa_handler == SIG_IGN) {
        std::signal(SIGCHLD, SIG_DFL);
    }
}

} // namespace

std::string environmentVariable(const char* name)
{
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

Result<pid_t> spawn(const Launch& launch, std::span<const int> descriptors)
{
    keepStatusesOfChildren();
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
        return posix_spawnp(&process, launch.arguments[0].c_str(), &actions, &attributes,
                            pointersTo(launch.arguments).data(), pointersTo(environmentFor(launch)).data());
    };
    if (launch.writableFolder.empty()) {
        error = start();
    } else {
        // The program inherits the restrictions of the thread that starts it, and our other threads stay free.
        std::thread([&] { error = restrictThreadTo(launch.writableFolder) ? start() : errno; }).join();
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
