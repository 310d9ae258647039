#include "core/features/timing/trends/test_trends.h"

#include "core/base/statistics/robust.h"
#include "core/history/test_store.h"

#include <cmath>

namespace covey {
namespace {

constexpr std::uint64_t trendResults = 1'000'000;
/// Reports round times to a millisecond, so less than this is no change.
constexpr double leastChangeNanoseconds = 2.5e6;
constexpr double leastChangeShare = 0.05;
constexpr std::size_t leastTestsForSlowness = 5;

struct TestTime {
    std::uint32_t cycle = 0;
    float seconds = 0;
};

struct TestTimes {
    std::vector<std::string> names;
    /// Without their results.
    std::vector<StoredCycle> cycles;
    std::vector<std::vector<TestTime>> byTest;
};

TestTimes readTestTimes(TestReader& history)
{
    TestTimes times{history.tests().names};
    times.byTest.resize(times.names.size());
    history.eachCycle(history.placeBeforeNewest(trendRunLimit, trendResults), [&](StoredCycle& cycle) {
        for (const StoredResult& result : std::exchange(cycle.results, {})) {
            if (result.verdict == TestVerdict::Passed && result.seconds > 0
                && !cycle.origin.source.ends_with(withCoverageSuffix)) {
                times.byTest[result.test].push_back({static_cast<std::uint32_t>(times.cycles.size()), result.seconds});
            }
        }
        times.cycles.push_back(std::move(cycle));
        return true;
    });
    return times;
}

/// For each cycle, the median of its tests' times over their usual ones; 0 where too few ran to tell.
std::vector<double> slownessOfCycles(const TestTimes& times)
{
    std::vector<std::vector<double>> ratios(times.cycles.size());
    for (const std::vector<TestTime>& series : times.byTest) {
        std::vector<double> seconds(series.size());
        std::ranges::transform(series, seconds.begin(), &TestTime::seconds);
        const double usual = series.size() > 1 ? median(seconds) : 0;
        for (const TestTime& time : series) {
            if (usual * 1e9 > 2 * leastChangeNanoseconds) {
                ratios[time.cycle].push_back(time.seconds / usual);
            }
        }
    }
    std::vector<double> slowness(ratios.size());
    std::ranges::transform(ratios, slowness.begin(), [](const auto& ofCycle) {
        return ofCycle.size() >= leastTestsForSlowness ? median(ofCycle) : 0;
    });
    return slowness;
}

TimeSeries seriesOfTest(const TestTimes& times, std::size_t test, std::span<const double> slowness)
{
    TimeSeries series{.owner = "test", .name = times.names[test]};
    series.times.reserve(times.byTest[test].size());
    std::uint32_t from = 0;
    for (const auto [index, seconds] : times.byTest[test]) {
        const StoredCycle& cycle = times.cycles[index];
        const auto since = std::span(times.cycles).subspan(from, index + 1 - from);
        series.times.push_back({.started = cycle.origin.started,
                                .commit = cycle.origin.commit,
                                .medianNanoseconds = seconds * 1e9,
                                .referenceNanoseconds = slowness[index],
                                .isBaseline = std::ranges::any_of(since, &StoredCycle::isBaseline),
                                .cycle = cycle.id,
                                .cycleName = cycle.name()});
        from = index + 1;
    }
    return series;
}

/// Keeps the `count` slowest.
void keepSlowest(std::vector<Trend>& trends, std::size_t count)
{
    std::ranges::stable_sort(trends, std::greater(),
                             [](const Trend& trend) { return trend.series.times.back().medianNanoseconds; });
    trends.resize(std::min(trends.size(), count));
}

} // namespace

Result<Trends> findTestTrends(const std::string& historyPath, const std::optional<std::string>& test,
                              std::size_t unchanged)
{
    TestTimes times;
    const Result<> read = TestStore::open(historyPath).and_then([&](TestStore store) {
        return store.read([&](TestReader& history) { times = readTestTimes(history); });
    });
    if (!read) {
        return fail(read.error());
    }
    const std::vector<double> slowness = slownessOfCycles(times);
    TrendJudge judge(leastChangeNanoseconds);
    for (const std::vector<TestTime>& series : times.byTest) {
        std::vector<double> nanoseconds(series.size());
        std::ranges::transform(series, nanoseconds.begin(), [](TestTime time) { return time.seconds * 1e9; });
        judge.survey(nanoseconds);
    }
    Trends found;
    std::vector<Trend> steady;
    for (std::size_t index = 0; index < times.names.size(); ++index) {
        if (times.byTest[index].empty() || (test && times.names[index] != *test)) {
            continue;
        }
        Trend trend = judge.judge(seriesOfTest(times, index, slowness));
        std::erase_if(trend.changes, [&](const SeriesChange& change) {
            return trend.verdict != Verdict::Failed
                && std::abs(change.after - change.before) < leastChangeShare * change.before;
        });
        countTrend(found, trend);
        (trend.changes.empty() && !test ? steady : found.trends).push_back(std::move(trend));
        if (steady.size() > 2 * unchanged) {
            keepSlowest(steady, unchanged);
        }
    }
    keepSlowest(steady, unchanged);
    std::ranges::stable_sort(found.trends, isWorseTrend);
    std::ranges::move(steady, std::back_inserter(found.trends));
    return found;
}

} // namespace covey
