#pragma once

#include "core/base/stopwatch.h"

#include <atomic>
#include <cstdint>

namespace covey::planning {

/// Undecided: the search ended without a plan, but could not try every choice.
enum class Outcome : std::uint8_t { Solved, Unreachable, Undecided, TimeLimit, MemoryLimit, Stopped };

struct Limits {
    double seconds = 300;
    /// On top of what the process held at the start.
    std::uint64_t megabytes = 2048;
    const std::atomic<bool>* stop = nullptr;
};

/// Thrown by a Budget. Whoever made the Budget catches it.
struct LimitReached {
    Outcome outcome;
};

/// Holds work to its limits. Searches share out their effort by the count of work, never by the clock, so that a plan
/// does not depend on the machine. A unit is about one look at a fact.
class Budget {
public:
    explicit Budget(const Limits& limits);

    void spend(std::uint64_t work)
    {
        if ((m_work += work) >= m_nextCheck) {
            check();
        }
    }
    /// Before a large allocation.
    void reserve(std::uint64_t bytes) const;
    std::uint64_t work() const { return m_work; }
    double seconds() const { return m_running.seconds(); }

private:
    void check();

    Limits m_limits;
    Stopwatch m_running;
    std::uint64_t m_residentAtStart;
    std::uint64_t m_work = 0;
    std::uint64_t m_nextCheck;
};

} // namespace covey::planning
