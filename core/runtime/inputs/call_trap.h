#pragma once

#include "core/base/process.h"

#include <array>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

namespace covey {

/// A system call that a process is about to make. It waits meanwhile, so its memory can be read.
struct TrappedCall {
    /// Of the thread.
    pid_t process = 0;
    /// Negative if it is of another architecture.
    long number = 0;
    std::array<std::uint64_t, 6> arguments{};
    /// A signal has interrupted an earlier call while it waited for us.
    bool followsInterruption = false;

    /// Up to so many bytes; absent if the process keeps its memory from us.
    std::optional<std::string> bytesAt(std::uint64_t address, std::size_t size) const;
    std::optional<std::string> textAt(std::uint64_t address) const;
};

/// Which calls of a kind are trapped.
struct TrapRule {
    enum class When : std::uint8_t { Always, BitsClear, NotZero };

    long number = 0;
    When when = When::Always;
    std::uint32_t argument = 0;
    std::uint32_t bits = 0;
};

/// Shows some system calls of the programs that it starts, and of all their descendants, to a function. It uses
/// seccomp's notifications, which need no privilege, see static programs too, and leave other calls alone.
class CallTrap {
public:
    /// Called on a thread of the trap's.
    using Observer = std::function<void(const TrappedCall&)>;

    /// The programs must end first: once this is gone, their trapped calls fail.
    CallTrap(std::vector<TrapRule> rules, Observer observer);
    ~CallTrap();

    /// False where the kernel or a container does not allow it. Programs then start as they would without it.
    bool isSet() const { return m_isSet; }
    /// Whether set-user-ID programs keep their rights under it.
    bool keepsPrivileges() const { return m_keepsPrivileges; }
    Result<pid_t> launch(const Spawn& start);
    /// Shows the observer a call that does nothing, which tells whether the last real one was interrupted.
    void flush();

private:
    void install(const std::vector<TrapRule>& rules);
    void runTasks();
    void onLauncher(std::function<void()> task);
    void serve();

    Observer m_observer;
    Descriptor m_listener;
    pid_t m_launcherId = 0;
    bool m_isSet = false;
    bool m_keepsPrivileges = true;
    std::atomic<bool> m_isEnding = false;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::function<void()> m_task;
    /// A filter belongs to a thread and passes to its children, so only this one has it.
    std::jthread m_launcher;
    std::jthread m_server;
};

} // namespace covey
