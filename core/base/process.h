#pragma once

#include "core/base/launch.h"

#include <functional>
#include <limits>

namespace covey {

/// Owns a file descriptor.
class Descriptor {
public:
    /// So many reads take all that a pipe holds, and still end if somebody goes on writing.
    static constexpr int readsToEmptyPipe = 64;

    /// A file in memory, to be read from its start.
    static Descriptor holding(std::string_view contents);
    Descriptor() = default;
    /// Moves it to a number above those that a child is given, so that handing them over cannot overwrite it.
    explicit Descriptor(int number);
    Descriptor(Descriptor&& other) noexcept
        : m_number(std::exchange(other.m_number, -1))
    {
    }
    Descriptor& operator=(Descriptor other) noexcept
    {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~Descriptor();

    int get() const { return m_number; }
    explicit operator bool() const { return m_number >= 0; }
    /// Appends what can be read now from one that does not block; closes it at its end. False if there was nothing.
    bool readInto(std::string& text);
    /// Does so while there is more, at most `mostReads` times, and keeps only the end of the text.
    void readTail(std::string& text, std::size_t keptBytes, int mostReads);

private:
    int m_number = -1;
};

/// A pipe or a pair of sockets to a child. Our end does not block.
struct Channel {
    Descriptor ours;
    Descriptor theirs;
};
Channel makeOutputPipe();
Channel makeSocketPair();

/// As one word of a command line for people to paste into a shell.
std::string shellQuoted(std::string_view word);

using Spawn = std::function<Result<pid_t>()>;
/// If set, this thread starts each keeper, and so each target, through it. That lets a seccomp filter pass to them.
inline thread_local std::function<Result<pid_t>(const Spawn&)> keeperSpawner;

/// A running program, in a process group of its own unless it shares our terminal. Destroying this kills the group,
/// and under a keeper (see Launch) all else that the program started. A status is as `waitpid` gives it.
class Process {
public:
    static constexpr double forever = std::numeric_limits<double>::infinity();

    /// `descriptors` become its 0, 1, 2...; a negative one, /dev/null.
    static Result<Process> start(const Launch& launch, std::span<const int> descriptors);
    Process(Process&& other) noexcept { *this = std::move(other); }
    Process& operator=(Process&& other) noexcept;
    ~Process() { end(); }

    pid_t id() const { return m_program; }
    /// Becomes readable when the program has ended.
    int endDescriptor() const { return m_end.get(); }
    /// Waits for that for at most so long.
    bool hasEnded(double seconds = 0) const;
    /// The same, and gives its status if it has ended. With no keeper, the rest of its group lives on.
    std::optional<int> wait(double seconds);
    /// Whether anything is left of its group, after wait(). We must be a subreaper.
    bool hasSurvivors() const;
    /// To its whole group.
    void sendSignal(int signal) const;
    /// Kills what still runs, and gives the program's status.
    int end();

private:
    Process() = default;
    static Result<Process> startUnderKeeper(const Launch& launch, std::span<const int> descriptors);
    void reap();

    pid_t m_program = 0;
    /// As `kill` takes it: negative for a group. 0 once nothing is left to signal.
    pid_t m_group = 0;
    pid_t m_keeper = 0;
    /// The program's pidfd, or our socket to its keeper.
    Descriptor m_end;
    std::optional<int> m_status;
};

} // namespace covey
