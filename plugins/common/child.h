#pragma once

#include "core/base/process.h"

#include <array>
#include <chrono>
#include <optional>

namespace covey {

using Deadline = std::chrono::steady_clock::time_point;
Deadline deadlineIn(double seconds);
/// For poll().
int millisecondsUntil(Deadline deadline);

/// A program in a process group of its own. The group is killed with this object, or by the worker's keeper.
class Child {
public:
    static Result<Child> start(const Launch& launch, const std::array<int, 3>& standardStreams = {0, 1, 2});
    Child(Child&& other) noexcept;
    Child& operator=(Child&& other) noexcept;
    ~Child();

    /// Becomes readable when the program ends.
    int endDescriptor() const { return m_end.get(); }
    /// Its exit status, or 128 plus the signal that ended it. Nothing if it still runs at the deadline.
    std::optional<int> wait(Deadline deadline);
    /// Whether anything is left in its group once it has ended.
    bool hasSurvivors();
    /// Asks the group to end, and gives it a moment to.
    void terminate();

private:
    Child() = default;

    pid_t m_group = 0;
    Descriptor m_end;
    std::optional<int> m_status;
};

/// "with status 3" or "by SIGSEGV (Segmentation fault)", for what Child::wait() gave.
std::string describeEnd(int status);

} // namespace covey
