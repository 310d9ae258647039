#include "core/runtime/inputs/access_watch.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/runtime/compile/build_cache.h"
#include "core/runtime/inputs/digests.h"

#include <QDir>
#include <fcntl.h>
#include <fmt/format.h>
#include <linux/io_uring.h>
#include <sched.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/xattr.h>

#include <cstring>
#include <filesystem>

namespace covey {
namespace {

/// A system call that names a path.
struct PathCall {
    enum class Purpose : std::uint8_t { LookUp, Read, Open, Execute };

    TrapRule rule;
    Purpose purpose = Purpose::LookUp;
    /// Of the path among its arguments. If that is not the first, a folder comes before it. Open's flags come after.
    std::size_t place = 0;
};

const std::vector<PathCall>& pathCalls()
{
    using enum PathCall::Purpose;
    constexpr TrapRule::When unless = TrapRule::When::BitsClear;
    static const std::vector<PathCall> calls = {
        {{SYS_openat}, Open, 1},
        // With an empty path, these two ask about a file that is open.
        {{SYS_newfstatat, unless, 3, AT_EMPTY_PATH}, LookUp, 1},
        {{SYS_statx, unless, 2, AT_EMPTY_PATH}, LookUp, 1},
        {{SYS_faccessat}, LookUp, 1},
        {{SYS_faccessat2}, LookUp, 1},
        {{SYS_readlinkat}, LookUp, 1},
        {{SYS_chdir}, LookUp, 0},
        {{SYS_openat2}, Read, 1},
        {{SYS_linkat}, Read, 1},
        {{SYS_renameat}, Read, 1},
        {{SYS_renameat2}, Read, 1},
        {{SYS_execve}, Execute, 0},
        {{SYS_execveat}, Execute, 1},
#ifdef SYS_open
        {{SYS_open}, Open, 0},
        {{SYS_stat}, LookUp, 0},
        {{SYS_lstat}, LookUp, 0},
        {{SYS_access}, LookUp, 0},
        {{SYS_readlink}, LookUp, 0},
        {{SYS_link}, Read, 0},
        {{SYS_rename}, Read, 0},
#endif
    };
    return calls;
}

#ifdef SYS_open
constexpr std::array<long, 2> linkingCalls = {SYS_symlinkat, SYS_symlink};
constexpr std::array<long, 2> forkingCalls = {SYS_clone, SYS_fork};
#else
constexpr std::array<long, 1> linkingCalls = {SYS_symlinkat};
constexpr std::array<long, 1> forkingCalls = {SYS_clone};
#endif
/// After these, a path may mean another file than it does to us.
constexpr std::array<long, 5> rerootingCalls = {SYS_chroot, SYS_pivot_root, SYS_mount, SYS_move_mount, SYS_setns};

std::vector<TrapRule> accessRules()
{
    std::vector<TrapRule> rules = SocketWatch::rules();
    std::ranges::transform(pathCalls(), std::back_inserter(rules), &PathCall::rule);
    rules.push_back({SYS_clone, TrapRule::When::BitsClear, 0, CLONE_VM});
    rules.push_back({SYS_io_uring_setup});
    for (const std::span<const long> calls :
         std::array<std::span<const long>, 3>{linkingCalls, forkingCalls, rerootingCalls}) {
        std::ranges::transform(calls, std::back_inserter(rules), [](long number) { return TrapRule{number}; });
    }
    return rules;
}

/// Empty if it cannot be read.
std::string procLink(pid_t process, std::string_view name)
{
    std::error_code ignored;
    return std::filesystem::read_symlink(fmt::format("/proc/{}/{}", process, name), ignored);
}

/// Absolute; empty if the call will find nothing; absent if it cannot be told.
std::optional<std::string> pathNamedBy(const TrappedCall& call, std::size_t place)
{
    std::optional<std::string> path = call.textAt(call.arguments[place]);
    if (!path || path->empty() || path->starts_with('/')) {
        return path;
    }
    const int folder = place == 0 ? AT_FDCWD : static_cast<int>(call.arguments[place - 1]);
    const std::string base = procLink(call.process, folder == AT_FDCWD ? "cwd" : fmt::format("fd/{}", folder));
    return base.starts_with('/') ? base + "/" + *path : "";
}

/// A step up may follow a link, and so stays.
std::string withoutDotSteps(std::string path)
{
    path += '/';
    for (const std::string_view step : {"//", "/./"}) {
        for (std::size_t at = 0; (at = path.find(step, at)) != std::string::npos;) {
            path.erase(at, step.size() - 1);
        }
    }
    return path.size() > 1 ? path.substr(0, path.size() - 1) : path;
}

bool raisesPrivileges(const std::string& program)
{
    struct stat status{};
    return stat(program.c_str(), &status) == 0
        && ((status.st_mode & (S_ISUID | S_ISGID)) != 0
            || getxattr(program.c_str(), "security.capability", nullptr, 0) > 0);
}

/// A ring can open files without a call. libuv, in Node and CTest, makes one only to poll, unless it asks for a thread
/// of the kernel's.
bool mayOpenByRing(const TrappedCall& call)
{
    io_uring_params parameters{};
    const std::string bytes = call.bytesAt(call.arguments[1], sizeof parameters).value_or("");
    std::memcpy(&parameters, bytes.data(), bytes.size());
    const bool usesLibuv = procLink(call.process, "exe").ends_with("/node")
        || readFile(fmt::format("/proc/{}/maps", call.process)).value_or("").find("/libuv.so") != std::string::npos;
    return bytes.empty() || (parameters.flags & IORING_SETUP_SQPOLL) != 0 || !usesLibuv;
}

} // namespace

AccessWatch::AccessWatch(std::string workspace)
    : m_workspace(std::move(workspace))
    , m_scratchPrefixes{QDir(QDir::tempPath()).absolutePath().toStdString() + "/covey-",
                        QDir(QDir::tempPath()).canonicalPath().toStdString() + "/covey-"}
    , m_buildCache(buildCacheFolder())
    , m_trap(accessRules(), [this](const TrappedCall& call) { observe(call); })
{
}

std::shared_ptr<const Accesses> AccessWatch::accesses()
{
    const std::scoped_lock lock(m_mutex);
    return m_accesses;
}

bool AccessWatch::wasDisturbed()
{
    m_trap.flush();
    const std::scoped_lock lock(m_mutex);
    return m_accesses->wasDisturbed;
}

void AccessWatch::renew()
{
    const std::scoped_lock lock(m_mutex);
    m_accesses = std::make_shared<Accesses>();
}

void AccessWatch::observe(const TrappedCall& call)
{
    const std::scoped_lock lock(m_mutex);
    Accesses& accesses = *m_accesses;
    accesses.wasDisturbed |= call.followsInterruption;
    if (m_starting.erase(call.process) > 0) {
        observeProgram(call.process);
    }
    const auto isAmong = [&](std::span<const long> numbers) { return std::ranges::count(numbers, call.number) > 0; };
    const auto known
        = std::ranges::find(pathCalls(), call.number, [](const PathCall& each) { return each.rule.number; });
    if (known == pathCalls().end()) {
        if (isAmong(forkingCalls)) {
            accesses.forked.insert(call.process);
        }
        m_hasMadeLinks |= isAmong(linkingCalls);
        accesses.isIncomplete
            |= call.number < 0 || isAmong(rerootingCalls) || (call.number == SYS_io_uring_setup && mayOpenByRing(call));
        return m_sockets.observe(call, accesses);
    }
    const std::optional<std::string> path = pathNamedBy(call, known->place);
    PathUse use{.isOpened = known->purpose != PathCall::Purpose::LookUp};
    if (known->purpose == PathCall::Purpose::Open) {
        const std::uint64_t flags = call.arguments[known->place + 1];
        use.isWritten = (flags & O_ACCMODE) != O_RDONLY;
        use.isOpened = (flags & O_ACCMODE) != O_WRONLY && (flags & (O_PATH | O_TRUNC)) == 0;
    } else if (known->purpose == PathCall::Purpose::Execute && path) {
        // Looking into a process takes long, so it is done once for each program.
        if (const auto seen = accesses.paths.find(*path);
            seen == accesses.paths.end() || !seen->second.isExecuted || path->find("/ld-") != std::string::npos) {
            m_starting.insert(call.process);
            accesses.wasDisturbed |= !m_trap.keepsPrivileges() && raisesPrivileges(*path);
        }
        use.isExecuted = true;
    }
    accesses.isIncomplete |= !path;
    if (path && !path->empty()) {
        note(*path, call.process, use);
    }
}

/// The kernel itself opens a script's interpreter.
void AccessWatch::observeProgram(pid_t process)
{
    const std::string program = procLink(process, "exe");
    // Until a search of the PATH has ended, it is still a copy of its parent.
    if (!program.starts_with('/') || program == procLink(getpid(), "exe")) {
        return;
    }
    using namespace std::string_view_literals;
    if (program.find("/ld-") != std::string::npos
        && readFile(fmt::format("/proc/{}/cmdline", process)).value_or("").find("\0--list\0"sv) != std::string::npos) {
        m_listers.insert(process);
    }
    note(program, process, {.isOpened = true});
}

void AccessWatch::note(std::string path, pid_t process, PathUse use)
{
    path = withoutDotSteps(std::move(path));
    if (std::error_code ignored; isScratch(path) && (m_hasMadeLinks || path.find("/..") != std::string::npos)) {
        path = std::filesystem::weakly_canonical(path, ignored);
    }
    const auto isWithin = [&](std::string_view folder) {
        return path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
    };
    const bool isOfKernel = isWithin("/proc") || isWithin("/sys") || (isWithin("/dev") && !isWithin("/dev/shm"));
    if (path.empty() || isOfKernel || isScratch(path) || isWithin(m_buildCache)) {
        return;
    }
    if (path.ends_with(".gcno") && use.isOpened) {
        m_measurers.insert(process);
    } else if (!use.isOpened && isCompiledUnit(path) && m_measurers.contains(process)) {
        return;
    }
    if (m_accesses->paths.size() >= mostWatchedPaths || findInvalidUtf8(path)) {
        m_accesses->isIncomplete = true;
        return;
    }
    PathUse& known = m_accesses->paths[path];
    if (use.isOpened && !m_listers.contains(process)) {
        known.opener = !known.isOpened || known.opener == process ? process : 0;
        known.isOpened = true;
    }
    known.isExecuted |= use.isExecuted;
    known.isWritten |= use.isWritten;
    known.isLookedUp |= !use.isWritten || use.isOpened;
}

/// In the temporary folder of a run, which holds only what the run has made.
bool AccessWatch::isScratch(const std::string& path) const
{
    constexpr std::size_t randomLetters = 6;
    return std::ranges::any_of(m_scratchPrefixes, [&](const std::string& prefix) {
        const std::size_t end = prefix.size() + randomLetters;
        return path.starts_with(prefix) && std::min(path.find('/', prefix.size()), path.size()) == end
            && !m_workspace.starts_with(path.substr(0, end));
    });
}

} // namespace covey
