#pragma once

#include "core/model/agent/agent.h"
#include "core/results/command_timing.h"
#include "core/results/trend.h"

namespace covey {

/// What earlier runs allow a command whose expected time is `learned`, in nanoseconds.
struct LearnedTime {
    double usual = 0;
    double slowest = 0;
};

/// What the verdicts within a run and across runs come to, from the best to the worst.
enum class TimingStatus : std::uint8_t { Steady, TooFewRuns, TooFewSamples, Grows, Unconfirmed, Slower, Degraded };

/// The times of one command of a run, or of an imported test or benchmark.
struct TimingRow {
    std::string name;
    std::optional<CommandId> command;
    CommandTiming timing;
    double medianNanoseconds = 0;
    double p95Nanoseconds = 0;
    std::optional<Trend> trend;
    std::optional<LearnedTime> learned;
    /// Medians for a sparkline: across runs where there are enough, or else through this one.
    std::vector<double> spark;
    TimingStatus status = TimingStatus::Steady;

    bool isTest() const { return trend && trend->series.times.front().cycle; }
};

} // namespace covey
