#include "core/features/timing/trends/trends.h"

#include "core/features/timing/judge_timing.h"
#include "core/features/timing/trends/test_trends.h"
#include "core/history/measurements.h"

namespace covey {
namespace {

/// A benchmark's tool times many calls at once, and so resolves far less than a run does.
constexpr double leastBenchmarkNanoseconds = 1;

/// One whose latest times are from another kind of machine than those that were judged, and too few.
const Trend* findMovedTrend(std::span<const Trend> trends)
{
    std::map<std::tuple<std::string, std::string, std::string>, std::pair<const Trend*, bool>> latest;
    for (const Trend& trend : trends) {
        if (const TimeSeries& series = trend.series; series.instruments.empty()) {
            auto& [newest, isJudged] = latest[{series.owner, series.name, series.overrides}];
            newest = newest == nullptr || series.times.back().started > newest->series.times.back().started ? &trend
                                                                                                            : newest;
            isJudged = isJudged || trend.verdict == Verdict::Passed;
        }
    }
    for (const auto& [thing, state] : latest) {
        if (state.second && state.first->verdict == Verdict::Inconclusive) {
            return state.first;
        }
    }
    return nullptr;
}

/// A new benchmark or command among others that can be judged does not make the whole inconclusive.
Message whyInconclusive(const Trends& all, const std::optional<std::string>& name)
{
    if (all.series == 0) {
        return name ? message("no times of '%1' are stored; run it first", *name)
                    : message("no times are stored; run an agent, or import reports, first");
    }
    if (const auto waiting = std::ranges::find_if(all.trends, &Trend::awaitsConfirmation);
        waiting != all.trends.end()) {
        return message("'%1' %2", waiting->series.name, waiting->why);
    }
    if (all.tooShort == all.series) {
        return message("no series has more than %1 of the %2 times that it takes to judge; measure again, on like "
                       "machines and with the same constants",
                       all.longest, leastTrendPoints);
    }
    const Trend* moved = findMovedTrend(all.trends);
    return moved == nullptr
        ? Message()
        : message("'%1' was last measured on %2, and such machines have %3 of the %4 times that it takes to judge; "
                  "measure it again there",
                  moved->series.name, moved->series.times.back().machine->host, moved->series.times.size(),
                  leastTrendPoints);
}

} // namespace

void countTrend(Trends& all, const Trend& trend)
{
    ++all.series;
    all.tooShort += trend.series.times.size() < leastTrendPoints ? 1 : 0;
    all.longest = std::max(all.longest, trend.series.times.size());
}

std::vector<Trend> judgeTrends(std::vector<TimeSeries> series)
{
    std::vector<Trend> trends;
    trends.reserve(series.size());
    for (auto from = series.begin(); from != series.end();) {
        const auto to
            = std::find_if(from, series.end(), [&](const TimeSeries& one) { return one.owner != from->owner; });
        TrendJudge judge(from->times.front().run ? leastNanoseconds : leastBenchmarkNanoseconds);
        for (const TimeSeries& one : std::span(from, to)) {
            judge.survey(columnOf(one.times, &MeasuredTime::medianNanoseconds));
        }
        for (; from != to; ++from) {
            trends.push_back(judge.judge(std::move(*from)));
        }
    }
    return trends;
}

Result<Trends> readTrends(const std::string& historyPath, const std::optional<std::string>& name)
{
    Result<Measurements> history = Measurements::open(historyPath);
    const std::size_t runLimit = name ? trendRunLimit : 10 * trendRunLimit;
    auto commands = history ? history->commands(name, runLimit) : fail(history.error());
    auto benchmarks = commands ? history->benchmarks() : fail(commands.error());
    Result<Trends> all = benchmarks ? findTestTrends(historyPath, name) : fail(benchmarks.error());
    if (!all) {
        return all;
    }
    for (std::vector<TimeSeries>* series : {&*commands, &*benchmarks}) {
        for (Trend& trend : judgeTrends(std::move(*series))) {
            if (!name || series == &*commands || trend.series.name == *name) {
                countTrend(*all, trend);
                all->trends.push_back(std::move(trend));
            }
        }
    }
    std::ranges::stable_sort(all->trends, isWorseTrend);
    if (!all->trends.empty() && all->trends.front().verdict == Verdict::Failed) {
        all->verdict = Verdict::Failed;
    } else if (all->why = whyInconclusive(*all, name); !all->why.empty()) {
        all->verdict = Verdict::Inconclusive;
    }
    return all;
}

bool isWorseTrend(const Trend& one, const Trend& other)
{
    const auto weight = [](const Trend& trend) {
        return std::tuple(trend.verdict == Verdict::Failed, trend.slowdown, trend.awaitsConfirmation());
    };
    return weight(one) > weight(other);
}

} // namespace covey
