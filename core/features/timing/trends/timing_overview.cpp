#include "core/features/timing/trends/timing_overview.h"

#include "core/base/statistics/robust.h"
#include "core/features/timing/trends/baselines.h"
#include "core/features/timing/trends/test_trends.h"
#include "core/history/history.h"
#include "core/history/like_machines.h"

#include <algorithm>

namespace covey {
namespace {

constexpr std::size_t sparkPoints = 24;
constexpr std::uint64_t plottedSteps = 1'200'000;
constexpr std::size_t steadyTestsListed = 30;

std::vector<double> sparkOf(const std::optional<Trend>& trend, std::span<const float> times)
{
    std::vector<double> spark;
    if (trend && (trend->series.times.size() >= 8 || times.empty())) {
        const std::span<const MeasuredTime> runs = trend->series.times;
        std::ranges::transform(runs.last(std::min(runs.size(), 2 * sparkPoints)), std::back_inserter(spark),
                               &MeasuredTime::medianNanoseconds);
        return spark;
    }
    const std::size_t slices = std::min(sparkPoints, times.size());
    for (std::size_t slice = 0; slice < slices; ++slice) {
        const auto part
            = times.subspan(slice * times.size() / slices, std::min<std::size_t>(times.size() / slices, 2000));
        spark.push_back(quantile({part.begin(), part.end()}, 0.5));
    }
    return spark;
}

TimingStatus statusOf(const TimingRow& row)
{
    const Verdict acrossRuns = row.trend ? row.trend->verdict : Verdict::Inconclusive;
    if (row.timing.verdict == TimingVerdict::Degraded) {
        return TimingStatus::Degraded;
    }
    if (acrossRuns == Verdict::Failed) {
        return TimingStatus::Slower;
    }
    if (row.trend && row.trend->awaitsConfirmation()) {
        return TimingStatus::Unconfirmed;
    }
    if (!row.timing.follows.empty()) {
        return TimingStatus::Grows;
    }
    if (row.command && row.timing.verdict != TimingVerdict::AsExpected) {
        return TimingStatus::TooFewSamples;
    }
    return acrossRuns == Verdict::Passed ? TimingStatus::Steady : TimingStatus::TooFewRuns;
}

/// A stored run has measured twice, so its findings overrule what one look at its journal suspects.
void applyFindings(CommandTiming& timing, const RunReport& report, const std::string& command)
{
    // Unless it kept going, a run reports only the first of the commands that it confirmed as slow.
    const bool mayBeConfirmed = !report.findings.empty() && report.findings[0].failure.kind == FailureKind::Timing;
    if (failedByTiming(report, command)) {
        timing.verdict = TimingVerdict::Degraded;
    } else if (timing.verdict == TimingVerdict::Degraded && !mayBeConfirmed) {
        markUnconfirmed(timing);
    }
}

/// Fills in the agent and the blocks; gives the stored report, if there is one.
Result<std::optional<StoredRun>> loadChosenRun(const TimingQuery& query, History& history, Measurements& measurements,
                                               TimingOverview& overview)
{
    if (query.liveAgent && !query.runId) {
        overview.agent = query.liveAgent;
        overview.blocks = query.liveBlocks->blocks();
        return std::nullopt;
    }
    overview.runId = query.runId || overview.runs.empty() ? query.runId : overview.runs.front().id;
    if (!overview.runId) {
        return std::nullopt;
    }
    return history.load(*overview.runId).and_then([&](StoredRun stored) {
        return measurements.blocks(*overview.runId, plottedSteps).map([&](std::vector<Block> blocks) {
            overview.agent = stored.report.agent;
            overview.blocks = std::move(blocks);
            return std::optional(std::move(stored));
        });
    });
}

void addCommandRows(TimingOverview& overview, const std::optional<StoredRun>& stored, std::vector<TimeSeries> series,
                    const RunSetting& setting)
{
    const Agent& agent = *overview.agent;
    CoverageCounts counts;
    counts.times = stored ? stored->report.counts.times : std::vector<TimeHistogram>(agent.commands.size());
    for (std::size_t id = 0; !stored && id < agent.commands.size(); ++id) {
        for (const float time : overview.samples.commands[id].nanoseconds) {
            counts.times[id].add(timeBucket(static_cast<std::uint64_t>(time)));
        }
    }
    const TimeBaselines baselines = baselinesOf(series, setting, stored ? stored->summary.started : INT64_MAX);
    const std::vector<CommandTiming> timings = judgeTiming(agent, counts, overview.samples, baselines);
    const std::map<std::string, std::size_t> comparable = comparableSeries(series, setting);
    const std::vector<Trend> trends = judgeTrends(std::move(series));
    for (CommandId id = 0; id < counts.times.size(); ++id) {
        const Command& command = agent.commands[id];
        TimingRow row{command.name, id, timings[id], counts.times[id].quantileNanoseconds(0.5),
                      counts.times[id].quantileNanoseconds(0.95)};
        if (const auto found = comparable.find(command.name); found != comparable.end()) {
            row.trend = trends[found->second];
        }
        if (command.timing.shape == TimingExpectation::Shape::Learned && baselines.contains(command.name)) {
            row.learned = learnTime(baselines.at(command.name), typicalGauge(overview.samples.reference, 0));
        }
        if (stored) {
            applyFindings(row.timing, stored->report, command.name);
        }
        row.spark = sparkOf(row.trend, overview.samples.commands[id].nanoseconds);
        if (counts.times[id].total > 0) {
            overview.rows.push_back(std::move(row));
        }
    }
    overview.times = std::move(counts.times);
}

} // namespace

Result<std::shared_ptr<const TimingOverview>> loadTimingOverview(const TimingQuery& query,
                                                                 const std::atomic<bool>& cancelled)
{
    auto overview = std::make_shared<TimingOverview>();
    Result<History> history = History::open(query.historyPath);
    Result<Measurements> measurements = history ? Measurements::open(query.historyPath) : fail(history.error());
    auto runs = measurements ? history->runs({.agent = query.agentName}, 200) : fail(measurements.error());
    if (!runs) {
        return fail(runs.error());
    }
    std::ranges::copy_if(*runs, std::back_inserter(overview->runs), [](const RunSummary& run) {
        return run.isFinished() && run.steps > 0 && run.strategy != "replay";
    });
    const Result<std::optional<StoredRun>> stored = loadChosenRun(query, *history, *measurements, *overview);
    auto benchmarks = stored ? measurements->benchmarks() : fail(stored.error());
    if (!benchmarks) {
        return fail(benchmarks.error());
    }
    if (overview->agent) {
        auto series = measurements->commands(overview->agent->name, trendRunLimit);
        const Result<RunSetting> setting
            = overview->runId ? measurements->settingOf(*overview->runId) : settingHere(*overview->agent);
        if (!series || !setting) {
            return fail(series ? setting.error() : series.error());
        }
        overview->samples = sampleTimes(*overview->agent, overview->blocks, nullptr, cancelled);
        addCommandRows(*overview, *stored, std::move(*series), *setting);
    }
    std::vector<Trend> imported = judgeTrends(std::move(*benchmarks));
    // A run under way is read several times a second, which is too often to judge the tests as well.
    Result<Trends> tests = query.liveAgent ? Trends() : findTestTrends(query.historyPath, {}, steadyTestsListed);
    if (!tests) {
        return fail(tests.error());
    }
    std::ranges::move(tests->trends, std::back_inserter(imported));
    for (const Trend& trend : imported) {
        overview->rows.push_back({.name = trend.series.name,
                                  .medianNanoseconds = trend.series.times.back().medianNanoseconds,
                                  .trend = trend,
                                  .spark = sparkOf(trend, {})});
    }
    for (TimingRow& row : overview->rows) {
        row.status = statusOf(row);
    }
    std::ranges::stable_sort(overview->rows, std::greater(), [](const TimingRow& row) {
        return std::tuple(std::max(row.status, TimingStatus::Grows), row.command.has_value(),
                          row.command ? row.timing.factor : row.trend->slowdown, row.medianNanoseconds);
    });
    return overview;
}

Result<std::map<std::string, TimeHistogram>> loadRunTimes(const std::string& historyPath, std::int64_t run)
{
    return History::open(historyPath)
        .and_then([&](History history) { return history.load(run); })
        .map([](const StoredRun& stored) {
            std::map<std::string, TimeHistogram> times;
            for (std::size_t id = 0; id < stored.report.counts.times.size(); ++id) {
                times[stored.report.agent->commands[id].name] = stored.report.counts.times[id];
            }
            return times;
        });
}

std::optional<std::int64_t> baselineToAccept(const TimingOverview& overview, const TimingRow& row)
{
    if (!row.trend) {
        return std::nullopt;
    }
    const std::vector<MeasuredTime>& times = row.trend->series.times;
    // From the change on, so that the runs since then already count as learned.
    const MeasuredTime& changed = row.trend->changes.empty() ? times.back() : times[row.trend->changes.back().last];
    if (row.trend->verdict == Verdict::Failed) {
        return row.isTest() ? changed.cycle : changed.run;
    }
    if (row.learned && row.status == TimingStatus::Degraded) {
        return overview.runId ? overview.runId : changed.run;
    }
    return std::nullopt;
}

} // namespace covey
