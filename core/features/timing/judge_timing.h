#pragma once

#include "core/features/timing/time_samples.h"
#include "core/model/progress/coverage.h"
#include "core/results/command_timing.h"

#include <map>

namespace covey {

inline constexpr std::size_t leastTimeSamples = 200;
/// Less than this is within what reading the clock and a cold cache cost.
inline constexpr double leastNanoseconds = 50;
/// From the lowest quarter to the highest. Below two, so that what truly doubles is not missed half of the time.
inline constexpr double degradingFactor = 1.8;

/// An earlier passing run's median, and how fast its machine then was; 0 if that is not known.
struct EarlierTime {
    double nanoseconds = 0;
    double referenceNanoseconds = 0;
};

/// By command.
using TimeBaselines = std::map<std::string, std::vector<EarlierTime>>;

struct LearnedTime {
    double usual = 0;
    double slowest = 0;
};

/// What a `learned` command may take on a machine as fast as this. Absent with fewer than three runs to go by.
std::optional<LearnedTime> learnTime(std::span<const EarlierTime> earlier, double referenceNanoseconds);

/// By command, from one measurement: Degraded is here only a suspicion.
std::vector<CommandTiming> judgeTiming(const Agent& agent, const CoverageCounts& counts, const TimeSamples& samples,
                                       const TimeBaselines& baselines);

bool expectsTiming(const Command& command);
/// "1.25 ms"
std::string timeText(double nanoseconds);

} // namespace covey
