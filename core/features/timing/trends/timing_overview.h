#pragma once

#include "core/features/timing/block_sample.h"
#include "core/features/timing/judge_timing.h"
#include "core/results/stored_run.h"

namespace covey {

/// The times of one run, with the trends of its commands and of all imported tests and benchmarks.
/// Threads may share it.
struct TimingOverview {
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

struct TimingQuery {
    std::string historyPath;
    std::string agentName;
    /// Absent: the live run if there is one, or else the latest.
    std::optional<std::int64_t> runId;
    /// Of a run that is under way or was not stored; null if there is none.
    std::shared_ptr<const Agent> liveAgent;
    std::shared_ptr<const BlockSample> liveBlocks;
};

/// The history keeps a run's journal and findings but not its hints, so this samples the journal, which is slow.
Result<std::shared_ptr<const TimingOverview>> loadTimingOverview(const TimingQuery& query,
                                                                 const std::atomic<bool>& cancelled);
/// By command.
Result<std::map<std::string, TimeHistogram>> loadRunTimes(const std::string& historyPath, std::int64_t run);

/// The run, or for a test the cycle, that as the baseline would accept the row's slowdown. Absent if it has none.
std::optional<std::int64_t> baselineToAccept(const TimingOverview& overview, const TimingRow& row);

} // namespace covey
