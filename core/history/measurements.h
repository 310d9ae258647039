#pragma once

#include "core/base/machine.h"
#include "core/history/access.h"
#include "core/model/agent/agent.h"
#include "core/results/block.h"

#include <map>
#include <set>

namespace covey {

class Database;

/// A run with this tag is where `learned` times start from, and changes up to it are accepted.
inline constexpr auto baselineTag = "baseline";

/// What a command took in one run, a benchmark in one report, or a test in one cycle.
struct MeasuredTime {
    /// Absent for a benchmark and a test.
    std::optional<std::int64_t> run;
    /// Milliseconds since 1970, UTC.
    std::int64_t started = 0;
    std::string commit;
    double medianNanoseconds = 0;
    /// These two are 0 where they are not known.
    double p95Nanoseconds = 0;
    double referenceNanoseconds = 0;
    bool passed = true;
    bool isBaseline = false;
    /// Null for a test.
    std::shared_ptr<const Machine> machine;
    /// Of a test: its cycle's number, and what that is called.
    std::optional<std::int64_t> cycle;
    std::string cycleName;
};

/// Times that can be compared: of one thing, on like machines, with the same constants and instruments. Oldest first.
struct TimeSeries {
    /// The agent, for a benchmark the tool, or for a test "test".
    std::string owner;
    std::string name;
    /// As in RunSetting.
    std::string overrides;
    std::string instruments;
    std::vector<MeasuredTime> times;
};

/// What a run's times depend on, other than the code.
struct RunSetting {
    /// The constants given with --set, as JSON.
    std::string overrides;
    /// What slowed it, such as "coverage, UBSan". Empty for a plain run.
    std::string instruments;
    Machine machine;
};

RunSetting settingHere(const Agent& agent, bool measuresCode = false, const std::set<std::string>& instruments = {});

/// The history's times. Like a History, it is for one thread at a time.
class Measurements {
public:
    static Result<Measurements> open(const std::string& path, HistoryAccess access = HistoryAccess::Read);
    Measurements(Measurements&&) noexcept;
    ~Measurements();

    /// From the newest `runLimit` runs in which the agent chose its own steps; with no agent named, of any.
    Result<std::vector<TimeSeries>> commands(const std::optional<std::string>& agent, std::size_t runLimit);
    Result<RunSetting> settingOf(std::int64_t run);
    Result<std::vector<TimeSeries>> benchmarks();
    /// In order. Of a run that kept more steps than the limit, blocks from all through it.
    Result<std::vector<Block>> blocks(std::int64_t run, std::uint64_t stepLimit);

    /// Of a run on this machine. The reference is 0 if it is not known.
    Result<> setConditions(std::int64_t run, const std::set<std::string>& instruments, double referenceNanoseconds);

private:
    explicit Measurements(std::unique_ptr<Database> database);

    std::unique_ptr<Database> m_database;
};

/// Inside Database::write(). Gives how many were new: a `report` counts once.
std::size_t addBenchmarks(Database& database, const std::string& report, std::span<const TimeSeries> benchmarks);

} // namespace covey
