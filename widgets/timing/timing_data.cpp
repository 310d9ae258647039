#include "widgets/timing/timing_data.h"

#include "core/base/files.h"
#include "core/base/statistics/robust.h"
#include "core/features/timing/block_sample.h"
#include "core/features/timing/trends/baselines.h"
#include "core/features/timing/trends/test_trends.h"
#include "core/history/history.h"
#include "core/history/like_machines.h"
#include "core/history/measurements.h"
#include "widgets/common/words.h"

#include <QCoreApplication>

namespace covey {
namespace {

struct TimingWords {
    Q_DECLARE_TR_FUNCTIONS(TimingRow)
};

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

/// Fills in the agent and the blocks; gives the stored report, if there is one.
Result<std::optional<StoredRun>> loadChosenRun(const TimingOrder& order, History& history, Measurements& measurements,
                                               TimingData& data)
{
    if (order.live && !order.runId) {
        data.agent = order.live->agent;
        data.blocks = order.live->blocks->blocks();
        return std::nullopt;
    }
    data.runId = order.runId || data.runs.empty() ? order.runId : data.runs.front().id;
    if (!data.runId) {
        return std::nullopt;
    }
    return history.load(*data.runId).and_then([&](StoredRun stored) {
        return measurements.blocks(*data.runId, plottedSteps).map([&](std::vector<Block> blocks) {
            data.agent = stored.report.agent;
            data.blocks = std::move(blocks);
            return std::optional(std::move(stored));
        });
    });
}

void addCommandRows(TimingData& data, const std::optional<StoredRun>& stored, std::vector<TimeSeries> series,
                    const RunSetting& setting)
{
    const Agent& agent = *data.agent;
    CoverageCounts counts;
    counts.times = stored ? stored->report.counts.times : std::vector<TimeHistogram>(agent.commands.size());
    for (std::size_t id = 0; !stored && id < agent.commands.size(); ++id) {
        for (const float time : data.samples.commands[id].nanoseconds) {
            counts.times[id].add(timeBucket(static_cast<std::uint64_t>(time)));
        }
    }
    const TimeBaselines baselines = baselinesOf(series, setting, stored ? stored->summary.started : INT64_MAX);
    const std::vector<CommandTiming> timings = judgeTiming(agent, counts, data.samples, baselines);
    const std::map<std::string, std::size_t> comparable = comparableSeries(series, setting);
    const std::vector<Trend> trends = judgeTrends(std::move(series));
    for (CommandId id = 0; id < counts.times.size(); ++id) {
        const Command& command = agent.commands[id];
        TimingRow row{toQt(command.name), id, timings[id], counts.times[id].quantileNanoseconds(0.5),
                      counts.times[id].quantileNanoseconds(0.95)};
        if (const auto found = comparable.find(command.name); found != comparable.end()) {
            row.trend = trends[found->second];
        }
        if (command.timing.shape == TimingExpectation::Shape::Learned && baselines.contains(command.name)) {
            row.learned = learnTime(baselines.at(command.name), typicalGauge(data.samples.reference, 0));
        }
        // The run itself measured twice, so its word stands.
        const auto failedHere = [&](const Finding& each) {
            return each.failure.kind == FailureKind::Timing && each.failure.command == command.name;
        };
        if (stored && std::ranges::any_of(stored->report.findings, failedHere)) {
            row.timing.verdict = TimingVerdict::Degraded;
        } else if (stored && stored->summary.status == RunStatus::Passed
                   && row.timing.verdict == TimingVerdict::Degraded) {
            row.timing.verdict = TimingVerdict::TooFewSamples;
            row.timing.remark = message("not confirmed: %1", row.timing.remark);
        }
        row.spark = sparkOf(row.trend, data.samples.commands[id].nanoseconds);
        if (counts.times[id].total > 0) {
            data.rows.push_back(std::move(row));
        }
    }
    data.times = std::move(counts.times);
}

} // namespace

TimingRow::Standing TimingRow::standing() const
{
    const Verdict acrossRuns = trend ? trend->verdict : Verdict::Inconclusive;
    return timing.verdict == TimingVerdict::Degraded             ? Standing::Degraded
        : acrossRuns == Verdict::Failed                          ? Standing::Slower
        : trend && trend->awaitsConfirmation()                   ? Standing::Unconfirmed
        : !timing.follows.empty()                                ? Standing::Grows
        : command && timing.verdict != TimingVerdict::AsExpected ? Standing::TooFewSamples
        : acrossRuns == Verdict::Passed                          ? Standing::Steady
                                                                 : Standing::TooFewRuns;
}

Tone TimingRow::tone() const
{
    switch (standing()) {
    case Standing::Degraded: return Tone::Bad;
    case Standing::Slower:
    case Standing::Unconfirmed: return Tone::Warning;
    case Standing::Grows: return Tone::Accent;
    case Standing::Steady: return Tone::Good;
    default: return Tone::Neutral;
    }
}

QString TimingRow::badge() const
{
    switch (standing()) {
    case Standing::Degraded: return TimingWords::tr("Degraded");
    case Standing::Slower: return TimingWords::tr("Slower");
    case Standing::Grows: return timing.follows == "step" ? TimingWords::tr("Drifts") : TimingWords::tr("Grows");
    case Standing::Steady: return TimingWords::tr("Steady");
    default: return TimingWords::tr("Inconclusive");
    }
}

QString TimingRow::remark() const
{
    switch (standing()) {
    case Standing::Slower:
        return trend->slowdown < 2
            ? TimingWords::tr("takes %1% longer than it used to").arg(qRound(100 * (trend->slowdown - 1)))
            : TimingWords::tr("takes %1 times as long as it used to").arg(decimalNumber(trend->slowdown, 1));
    case Standing::Unconfirmed: return translated(trend->why);
    case Standing::TooFewRuns:
        return trend ? translated(trend->why) : TimingWords::tr("has no stored run to be compared with");
    case Standing::Steady:
        return command ? TimingWords::tr("follows neither the state nor the step, and is no slower than it used to be")
            : isTest()
            ? TimingWords::tr("is a test, timed in %Ln cycle(s)", nullptr, static_cast<int>(trend->series.times.size()))
            : TimingWords::tr("from %1, on %2")
                  .arg(toQt(trend->series.owner), toQt(trend->series.times.back().machine->host));
    default:
        return !timing.remark.empty() ? translated(timing.remark)
                                      : TimingWords::tr("has too few samples, or too few earlier runs, to judge");
    }
}

Result<std::shared_ptr<const TimingData>> loadTimingData(const TimingOrder& order, const Voided& voided)
{
    auto data = std::make_shared<TimingData>();
    Result<History> history = History::open(order.historyPath);
    Result<Measurements> measurements = history ? Measurements::open(order.historyPath) : fail(history.error());
    auto runs
        = measurements ? history->runs({.agent = agentNameAt(toQt(order.agentPath))}, 200) : fail(measurements.error());
    if (!runs) {
        return fail(runs.error());
    }
    std::ranges::copy_if(*runs, std::back_inserter(data->runs), [](const RunSummary& run) {
        return run.isFinished() && run.steps > 0 && run.strategy != "replay";
    });
    const Result<std::optional<StoredRun>> stored = loadChosenRun(order, *history, *measurements, *data);
    auto benchmarks = stored ? measurements->benchmarks() : fail(stored.error());
    if (!benchmarks) {
        return fail(benchmarks.error());
    }
    if (data->agent) {
        auto series = measurements->commands(data->agent->name, trendRunLimit);
        const Result<RunSetting> setting
            = data->runId ? measurements->settingOf(*data->runId) : settingHere(*data->agent);
        if (!series || !setting) {
            return fail(series ? setting.error() : series.error());
        }
        data->samples = sampleTimes(*data->agent, data->blocks, nullptr, voided);
        addCommandRows(*data, *stored, std::move(*series), *setting);
    }
    std::vector<Trend> imported = judgeTrends(std::move(*benchmarks));
    // A run under way is read several times a second, and has the page to itself.
    Result<Trends> tests = order.live ? Trends() : findTestTrends(order.historyPath, {}, steadyTestsListed);
    if (!tests) {
        return fail(tests.error());
    }
    std::ranges::move(tests->trends, std::back_inserter(imported));
    for (const Trend& trend : imported) {
        data->rows.push_back({.name = toQt(trend.series.name),
                              .medianNanoseconds = trend.series.times.back().medianNanoseconds,
                              .trend = trend,
                              .spark = sparkOf(trend, {})});
    }
    std::ranges::stable_sort(data->rows, std::greater(), [](const TimingRow& row) {
        return std::tuple(std::max(row.standing(), TimingRow::Standing::Grows), row.command.has_value(),
                          row.command ? row.timing.factor : row.trend->slowdown, row.medianNanoseconds);
    });
    return data;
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

} // namespace covey
