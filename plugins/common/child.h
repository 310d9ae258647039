#pragma once

#include "core/base/problem.h"

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <utility>

namespace covey {

/// Owns a file descriptor.
class PipeEnd {
public:
    explicit PipeEnd(int number = -1)
        : m_number(number)
    {
    }
    PipeEnd(PipeEnd&& other) noexcept
        : m_number(std::exchange(other.m_number, -1))
    {
    }
    PipeEnd& operator=(PipeEnd other) noexcept
    {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~PipeEnd();

    int number() const { return m_number; }
    bool isOpen() const { return m_number >= 0; }
    /// Appends what can be read now from one that does not block; closes it at its end. False if there was nothing.
    bool readInto(std::string& text);

private:
    int m_number;
};

/// Our end does not block, and neither end is inherited unless it is handed over.
struct Pipe {
    static Pipe toChild();
    static Pipe fromChild();

    PipeEnd ours;
    PipeEnd theirs;
};

using Deadline = std::chrono::steady_clock::time_point;
Deadline deadlineIn(double seconds);
/// For poll().
int millisecondsUntil(Deadline deadline);

struct ChildSetup {
    std::vector<std::string> arguments;
    /// Empty: ours.
    std::string directory;
    /// Each is a descriptor of ours, and its number in the child. The standard streams are otherwise inherited.
    std::vector<std::pair<int, int>> descriptors;
    /// "NAME=value", added to ours.
    std::vector<std::string> environment;
};

/// A program in a process group of its own. The group is killed with this object, or with this process.
class Child {
public:
    static Result<Child> start(const ChildSetup& setup);
    Child(Child&& other) noexcept;
    Child& operator=(Child&& other) noexcept;
    ~Child();

    /// Becomes readable when the program ends.
    int endDescriptor() const { return m_end.number(); }
    /// Its exit status, or 128 plus the signal that ended it. Nothing if it still runs at the deadline.
    std::optional<int> wait(Deadline deadline);
    /// Whether anything is left in its group once it has ended.
    bool hasSurvivors();
    /// Asks the group to end, and gives it a moment to.
    void terminate();

private:
    Child() = default;

    pid_t m_group = 0;
    PipeEnd m_end;
    std::optional<int> m_status;
};

/// "with status 3" or "by SIGSEGV (Segmentation fault)", for what Child::wait() gave.
std::string describeEnd(int status);

} // namespace covey
