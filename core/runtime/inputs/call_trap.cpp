#include "core/runtime/inputs/call_trap.h"

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include <climits>
#include <csignal>

namespace covey {
namespace {

#if defined(__x86_64__)
constexpr std::uint32_t ownArchitecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__) && defined(__AARCH64EL__)
constexpr std::uint32_t ownArchitecture = AUDIT_ARCH_AARCH64;
#else
constexpr std::uint32_t ownArchitecture = 0;
#endif

std::vector<sock_filter> filterFor(const std::vector<TrapRule>& rules)
{
    const auto load = [](std::size_t offset) -> sock_filter {
        return BPF_STMT(BPF_LD | BPF_W | BPF_ABS, static_cast<std::uint32_t>(offset));
    };
    constexpr sock_filter trap = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF);
    constexpr sock_filter allow = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
    std::vector<sock_filter> filter
        = {load(offsetof(seccomp_data, arch)), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ownArchitecture, 1, 0), trap,
           load(offsetof(seccomp_data, nr))};
    for (const TrapRule& rule : rules) {
        const std::size_t argument = offsetof(seccomp_data, args) + rule.argument * sizeof(std::uint64_t);
        std::vector<sock_filter> body = {trap};
        if (rule.when == TrapRule::When::BitsClear) {
            body = {load(argument), BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, rule.bits, 1, 0), trap, allow};
        } else if (rule.when == TrapRule::When::NotZero) {
            body = {load(argument), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, 0, 1, 0), trap, allow};
        }
        filter.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, static_cast<std::uint32_t>(rule.number), 0,
                                  static_cast<std::uint8_t>(body.size())));
        filter.insert(filter.end(), body.begin(), body.end());
    }
    filter.push_back(allow);
    return filter;
}

int addFilter(std::vector<sock_filter>& filter)
{
    const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
    // Without the second, some kernels slow the target down against speculation.
    constexpr unsigned flags = SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    long listener
        = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV, &program);
    if (listener < 0 && errno == EINVAL) {
        listener = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program);
    }
    return static_cast<int>(listener);
}

/// Makes a call that is trapped, and gives whether it went on to the kernel.
bool makeTrappedCall()
{
    return syscall(SYS_faccessat, AT_FDCWD, "/", F_OK) == 0;
}

} // namespace

std::optional<std::string> TrappedCall::bytesAt(std::uint64_t address, std::size_t size) const
{
    std::string bytes(size, '\0');
    const iovec here{bytes.data(), size};
    const iovec there{std::bit_cast<void*>(static_cast<std::uintptr_t>(address)), size};
    const ssize_t got = process_vm_readv(process, &here, 1, &there, 1, 0);
    // A bad address fails the call itself, and a process that has died makes none.
    if (got < 0 && errno != EFAULT && errno != ESRCH) {
        return std::nullopt;
    }
    bytes.resize(std::max<ssize_t>(got, 0));
    return bytes;
}

std::optional<std::string> TrappedCall::textAt(std::uint64_t address) const
{
    constexpr std::size_t usualLength = 256;
    std::optional<std::string> text = bytesAt(address, usualLength);
    if (text && text->find('\0') == std::string::npos) {
        text = bytesAt(address, PATH_MAX);
    }
    return text ? std::optional<std::string>(text->c_str()) : std::nullopt;
}

CallTrap::CallTrap(std::vector<TrapRule> rules, Observer observer)
    : m_observer(std::move(observer))
    , m_launcher([this] { runTasks(); })
{
    rules.push_back({SYS_faccessat});
    onLauncher([&] { install(rules); });
    if (m_listener) {
        m_server = std::jthread([this] { serve(); });
        onLauncher([this] { m_isSet = makeTrappedCall(); });
    }
}

CallTrap::~CallTrap()
{
    onLauncher([this] {
        m_isEnding = true;
        makeTrappedCall();
    });
}

Result<pid_t> CallTrap::launch(const Spawn& start)
{
    if (!m_isSet) {
        return start();
    }
    Result<pid_t> started;
    onLauncher([&] { started = start(); });
    return started;
}

void CallTrap::flush()
{
    onLauncher(makeTrappedCall);
}

void CallTrap::install(const std::vector<TrapRule>& rules)
{
    sigset_t signals;
    sigfillset(&signals);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    m_launcherId = gettid();
    if (ownArchitecture == 0) {
        return;
    }
    std::vector<sock_filter> filter = filterFor(rules);
    int listener = addFilter(filter);
    if (listener < 0 && errno == EACCES && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0) {
        m_keepsPrivileges = false;
        listener = addFilter(filter);
    }
    m_listener = Descriptor(listener);
    // From Linux 6.6, the two sides then hand the processor straight to each other.
    constexpr unsigned long setFlags = SECCOMP_IOW(4, std::uint64_t);
    constexpr unsigned long wakeInStep = 1;
    ioctl(m_listener.get(), setFlags, wakeInStep);
}

void CallTrap::runTasks()
{
    for (std::unique_lock lock(m_mutex); !m_isEnding;) {
        m_changed.wait(lock, [this] { return m_task != nullptr; });
        std::exchange(m_task, nullptr)();
        m_changed.notify_all();
    }
}

void CallTrap::onLauncher(std::function<void()> task)
{
    std::unique_lock lock(m_mutex);
    m_task = std::move(task);
    m_changed.notify_all();
    m_changed.wait(lock, [this] { return m_task == nullptr; });
}

void CallTrap::serve()
{
    std::optional<std::uint64_t> lastId;
    bool wasInterrupted = false;
    for (bool isLast = false; !isLast;) {
        seccomp_notif notice{};
        if (ioctl(m_listener.get(), SECCOMP_IOCTL_NOTIF_RECV, &notice) != 0) {
            continue;
        }
        // Calls are numbered in order, so one that was interrupted before we saw it leaves a gap.
        wasInterrupted |= lastId && notice.id != *lastId + 1;
        lastId = notice.id;
        TrappedCall call{.process = static_cast<pid_t>(notice.pid),
                         .number = notice.data.arch == ownArchitecture ? notice.data.nr : -1};
        std::ranges::copy(notice.data.args, call.arguments.begin());
        isLast = call.process == m_launcherId && m_isEnding;
        call.followsInterruption = std::exchange(wasInterrupted, false);
        if (call.process != m_launcherId || call.followsInterruption) {
            m_observer(call);
        }
        seccomp_notif_resp answer{.id = notice.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
        while (ioctl(m_listener.get(), SECCOMP_IOCTL_NOTIF_SEND, &answer) != 0) {
            if (errno == EINVAL && answer.flags != 0) {
                // Before Linux 5.5 a call can only be refused.
                answer = {.id = notice.id, .error = -ENOSYS};
            } else if (errno != EINTR) {
                wasInterrupted = true;
                break;
            }
        }
    }
    // Whatever has outlived the run fails from now on, and does not wait for ever.
    m_listener = {};
}

} // namespace covey
