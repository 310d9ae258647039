#pragma once

#include <cstdint>
#include <utility>

namespace covey {

/// What the hooks on the heap know of the thread that runs into them.
struct ThreadCalls {
    /// The target's function that the thread is in. Null in the worker's own code; a thread of the target's is never
    /// there.
    const char* function = "a thread of the target";
    /// Which allocation of the next call is to fail, from 1; and of this call, counted down. 0 for none.
    std::uint64_t nextFailing = 0;
    std::uint64_t failing = 0;
    bool hasFailed = false;
};

inline constinit thread_local ThreadCalls threadCalls;

/// While one exists, what this thread allocates is the target's.
class TargetCall {
public:
    /// The name lasts as long as the driver.
    explicit TargetCall(const char* function)
    {
        threadCalls.function = function;
        threadCalls.failing = std::exchange(threadCalls.nextFailing, 0);
    }
    TargetCall(const TargetCall&) = delete;
    ~TargetCall()
    {
        threadCalls.function = nullptr;
        threadCalls.failing = 0;
    }
};

/// While one exists, what this thread allocates is the worker's, even within a call.
class OwnAllocations {
public:
    OwnAllocations() = default;
    OwnAllocations(const OwnAllocations&) = delete;
    ~OwnAllocations() { threadCalls.function = m_function; }

private:
    const char* m_function = std::exchange(threadCalls.function, nullptr);
};

} // namespace covey
