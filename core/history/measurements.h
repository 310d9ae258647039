#pragma once

#include "core/base/machine.h"
#include "core/history/store.h"
#include "core/model/agent/agent.h"
#include "core/results/block.h"
#include "core/results/time_series.h"

#include <map>
#include <set>

namespace covey {

/// What a run's times depend on, other than the code.
struct RunSetting {
    /// The constants given with --set, as JSON.
    std::string overrides;
    /// What slowed it, such as "coverage, UBSan". Empty for a plain run.
    std::string instruments;
    Machine machine;
};

RunSetting settingHere(const Agent& agent, bool measuresCode = false, const std::set<std::string>& instruments = {});

/// The history's times.
class Measurements : public HistoryStore<Measurements> {
public:
    /// From the newest `runLimit` runs in which the agent chose its own steps; with no agent named, of any.
    Result<std::vector<TimeSeries>> commands(const std::optional<std::string>& agent, std::size_t runLimit);
    Result<RunSetting> settingOf(std::int64_t run);
    Result<std::vector<TimeSeries>> benchmarks();
    /// In order. Of a run that kept more steps than the limit, blocks from all through it.
    Result<std::vector<Block>> blocks(std::int64_t run, std::uint64_t stepLimit);

    /// Of a run on this machine. The reference is 0 if it is not known.
    Result<> setConditions(std::int64_t run, const std::set<std::string>& instruments, double referenceNanoseconds);
};

/// Inside Database::write(). Gives how many were new: a `report` counts once.
std::size_t addBenchmarks(Database& database, const std::string& report, std::span<const TimeSeries> benchmarks);

} // namespace covey
