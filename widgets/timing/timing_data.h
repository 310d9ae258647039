#pragma once

#include "core/features/timing/judge_timing.h"
#include "core/features/timing/trends/trends.h"
#include "core/results/stored_run.h"
#include "widgets/common/workbench_context.h"

namespace covey {

/// A command of the run that is shown, or an imported test or benchmark.
struct TimingRow {
    /// What the verdicts within the run and across runs come to, from the best to the worst.
    enum class Standing : std::uint8_t { Steady, TooFewRuns, TooFewSamples, Grows, Unconfirmed, Slower, Degraded };

    QString name;
    std::optional<CommandId> command;
    CommandTiming timing;
    double medianNanoseconds = 0;
    double p95Nanoseconds = 0;
    std::optional<Trend> trend;
    std::optional<LearnedTime> learned;
    /// Medians: across runs where there are enough, or else through this one.
    std::vector<double> spark;

    bool isTest() const { return trend && trend->series.times.front().cycle; }
    Standing standing() const;
    Tone tone() const;
    /// A word or two, and a sentence.
    QString badge() const;
    QString remark() const;
};

/// All that the Timing page shows of one run. It does not change, and threads may share it.
struct TimingData {
    /// The agent's, newest first.
    std::vector<RunSummary> runs;
    /// Absent for a run that is under way or was not stored.
    std::optional<std::int64_t> runId;
    /// Null if the agent has no run.
    std::shared_ptr<const Agent> agent;
    std::vector<Block> blocks;
    TimeSamples samples;
    std::vector<TimeHistogram> times;
    /// Worst first.
    std::vector<TimingRow> rows;
};

struct TimingOrder {
    std::string historyPath;
    std::string agentPath;
    /// Absent: the `live` run if there is one, or else the latest.
    std::optional<std::int64_t> runId;
    std::optional<LiveRun> live;
};

/// These are slow, and belong on another thread.
Result<std::shared_ptr<const TimingData>> loadTimingData(const TimingOrder& order, const Voided& voided);
Result<std::map<std::string, TimeHistogram>> loadRunTimes(const std::string& historyPath, std::int64_t run);

} // namespace covey
