#pragma once

#include "core/engine/worker/protocol.h"

#include <array>

namespace covey {

/// Times a worker's calls from outside, lane by lane, by looking at its counters again and again.
class HangWatch {
public:
    /// `elapsed` is the time since the last look. Gives for how long the oldest unfinished call has been seen to last.
    double look(const protocol::CallCounters& counters, double elapsed);
    /// Of those that have returned.
    double longestCallSeconds() const { return m_longestCall; }

private:
    struct LaneCall {
        std::uint64_t counter = 0;
        double seconds = 0;
    };

    std::array<LaneCall, protocol::laneLimit> m_calls;
    double m_longestCall = 0;
};

} // namespace covey
