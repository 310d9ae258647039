#pragma once

#include "core/features/timing/time_samples.h"
#include "core/results/run_report.h"
#include "core/results/timing_row.h"

#include <map>

namespace covey {

inline constexpr std::size_t leastTimeSamples = 200;
/// A smaller difference is noise: reading the clock, or a cold cache, costs as much.
inline constexpr double leastNanoseconds = 50;
/// A time degrades if it rises by this factor from the lowest quarter of the samples to the highest. It is below two,
/// so that a true doubling is not missed half of the time.
inline constexpr double degradingFactor = 1.8;

/// An earlier passing run's median, and how fast its machine then was; 0 if that is not known.
struct EarlierTime {
    double nanoseconds = 0;
    double referenceNanoseconds = 0;
};

/// By command.
using TimeBaselines = std::map<std::string, std::vector<EarlierTime>>;

/// What a `learned` command may take on a machine as fast as this. Absent with fewer than three runs to go by.
std::optional<LearnedTime> learnTime(std::span<const EarlierTime> earlier, double referenceNanoseconds);

/// By command, from one measurement: Degraded is here only a suspicion.
std::vector<CommandTiming> judgeTiming(const Agent& agent, const CoverageCounts& counts, const TimeSamples& samples,
                                       const TimeBaselines& baselines);

/// For a suspicion that no second measurement has checked.
void markUnconfirmed(CommandTiming& timing);
/// Whether the run failed because that command was too slow.
bool failedByTiming(const RunReport& report, const std::string& command);

bool expectsTiming(const Command& command);
/// "1.25 ms"
std::string timeText(double nanoseconds);

} // namespace covey
