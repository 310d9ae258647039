#pragma once

#include "core/base/problem.h"
#include "core/base/statistics/time_histogram.h"

namespace covey {

/// Numbers a run's resets and steps together, from 1. So it is the count of steps plus that of episodes.
using Position = std::uint64_t;

struct SlowStep {
    Position position = 0;
    std::uint64_t nanoseconds = 0;
    /// Of its command, up to the end of its block.
    std::uint64_t medianNanoseconds = 0;

    double ratio() const { return static_cast<double>(nanoseconds) / static_cast<double>(medianNanoseconds); }
};

/// What a timeline marks in one block, so that it can be drawn without reading any events.
struct BlockOutline {
    std::vector<Position> resets;
    /// A failed teardown counts for the step before it.
    std::vector<Position> failures;
    /// The few worst of those that took ten times their command's median.
    std::vector<SlowStep> slow;
};

/// Outlines the blocks of one run, in order.
class Outliner {
public:
    /// `before` is the position before the block's first.
    BlockOutline outline(std::string_view events, Position before);

private:
    std::vector<TimeHistogram> m_times;
};

std::string packOutline(const BlockOutline& outline, Position before);
Result<BlockOutline> unpackOutline(std::string_view packed, Position before);

} // namespace covey
