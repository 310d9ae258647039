#include "widgets/timing/timing_data.h"

#include "core/base/files.h"
#include "core/history/history.h"
#include "core/statistics/robust.h"
#include "core/timing/block_sample.h"
#include "core/trends/test_trends.h"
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

void addCommandRows(TimingData& data, const std::optional<StoredRun>& stored, std::vector<TimeSeries> series)
{
    const Agent& agent = *data.agent;
    CoverageCounts counts;
    counts.times = stored ? stored->report.counts.times : std::vector<TimeHistogram>(agent.commands.size());
    for (std::size_t id = 0; !stored && id < agent.commands.size(); ++id) {
        for (const float time : data.samples.commands[id].nanoseconds) {
            counts.times[id].add(timeBucket(static_cast<std::uint64_t>(time)));
        }
    }
    const TimeBaselines baselines = baselinesOf(series, stored ? stored->summary.started : INT64_MAX);
    const std::vector<CommandTiming> timings = judgeTiming(agent, counts, data.samples, baselines);
    const std::vector<Trend> trends = findTrends(std::move(series));
    for (CommandId id = 0; id < counts.times.size(); ++id) {
        const Command& command = agent.commands[id];
        TimingRow row{toQt(command.name), id, timings[id], counts.times[id].quantileNanoseconds(0.5),
                      counts.times[id].quantileNanoseconds(0.95)};
        const auto trend = std::ranges::find(trends, command.name, [](const Trend& each) { return each.series.name; });
        if (trend != trends.end()) {
            row.trend = *trend;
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

Tone TimingRow::tone() const
{
    return timing.verdict == TimingVerdict::Degraded  ? Tone::Bad
        : trend && trend->isRegression()              ? Tone::Warning
        : !timing.follows.empty()                     ? Tone::Accent
        : timing.verdict == TimingVerdict::AsExpected ? Tone::Good
                                                      : Tone::Neutral;
}

QString TimingRow::badge() const
{
    switch (tone()) {
    case Tone::Bad: return TimingWords::tr("Degraded");
    case Tone::Warning: return TimingWords::tr("Slower");
    case Tone::Accent: return timing.follows == "step" ? TimingWords::tr("Drifts") : TimingWords::tr("Grows");
    case Tone::Good: return TimingWords::tr("Steady");
    default:
        return command ? TimingWords::tr("Too few") : isTest() ? TimingWords::tr("Test") : TimingWords::tr("Imported");
    }
}

QString TimingRow::remark() const
{
    switch (tone()) {
    case Tone::Warning:
        return TimingWords::tr("takes %1% longer than it used to").arg(qRound(100 * (trend->slowdown() - 1)));
    case Tone::Good: return TimingWords::tr("follows neither the state nor the step");
    default:
        return !timing.remark.empty() ? translated(timing.remark)
            : command                 ? TimingWords::tr("has too few samples, or too few earlier runs, to judge")
            : isTest()
            ? TimingWords::tr("is a test, timed in %Ln cycle(s)", nullptr, static_cast<int>(trend->series.times.size()))
            : TimingWords::tr("from %1, on %2").arg(toQt(trend->series.owner), toQt(trend->series.host));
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
        auto series = measurements->comparableWith(*data->agent, trendRunLimit, *stored ? (*stored)->summary.host : "");
        if (!series) {
            return fail(series.error());
        }
        data->samples = sampleTimes(*data->agent, data->blocks, nullptr, voided);
        addCommandRows(*data, *stored, std::move(*series));
    }
    std::vector<Trend> imported = findTrends(std::move(*benchmarks));
    // A run under way is read several times a second, and has the page to itself.
    Result<TestTrends> tests = order.live ? TestTrends() : findTestTrends(order.historyPath, {}, steadyTestsListed);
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
        return std::tuple(row.tone() == Tone::Bad, row.tone() == Tone::Warning, row.command.has_value(),
                          row.command ? row.timing.factor : row.trend->slowdown(), row.medianNanoseconds);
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
