#pragma once

#include "core/model/trace/journal.h"

#include <chrono>

namespace covey {

/// The names under which the journal has them, as Observed events. Histories hold these.
namespace gauge {
/// How long a fixed piece of work takes on the target's own thread.
inline constexpr std::string_view reference = "covey:reference_ns";
/// Of the worker and its descendants.
inline constexpr std::string_view resident = "covey:resident_bytes";
/// Of the time since the last reading, the share that the thread stood in line for a processor.
inline constexpr std::string_view waiting = "covey:waiting_share";
} // namespace gauge

/// Reads the state of the machine between steps, in no more than a two-hundredth of the time.
class Gauges {
public:
    void readIfDue(JournalWriter& journal);

private:
    std::chrono::steady_clock::time_point m_due;
    double m_running = 0;
    double m_waiting = 0;
};

} // namespace covey
