#include "core/trends/trends.h"

#include "core/statistics/robust.h"

#include <cmath>

namespace covey {
namespace {

constexpr std::size_t learnedRuns = 20;

std::vector<double> columnOf(std::span<const MeasuredTime> times, double MeasuredTime::* member)
{
    std::vector<double> values(times.size());
    std::ranges::transform(times, values.begin(), member);
    return values;
}

} // namespace

Trend trendOf(TimeSeries series)
{
    const std::span<const MeasuredTime> times = series.times;
    const std::vector<ChangePoint> points = findChangePoints(columnOf(times, &MeasuredTime::medianNanoseconds));
    const auto reference = [&](std::size_t from, std::size_t to) {
        return median(columnOf(times.subspan(from, to - from), &MeasuredTime::referenceNanoseconds));
    };
    std::vector<TimeChange> changes;
    for (std::size_t number = 0; number < points.size(); ++number) {
        const ChangePoint& point = points[number];
        const double before = reference(number > 0 ? points[number - 1].index : 0, point.index);
        const double after
            = reference(point.index, number + 1 < points.size() ? points[number + 1].index : times.size());
        const bool byMachine
            = before > 0 && after > 0 && std::log(after / before) / std::log(point.after / point.before) >= 0.5;
        changes.push_back(
            {point, byMachine, std::ranges::any_of(times.subspan(point.index), &MeasuredTime::isBaseline)});
    }
    return {std::move(series), std::move(changes)};
}

double Trend::slowdown() const
{
    double factor = 1;
    for (const TimeChange& change : changes) {
        if (!change.accepted && !change.byMachine && change.before > 0) {
            // An earlier gain does not pay for a later loss.
            factor = std::max(1.0, factor * change.after / change.before);
        }
    }
    return factor;
}

std::vector<Trend> findTrends(std::vector<TimeSeries> series)
{
    std::vector<Trend> trends;
    trends.reserve(series.size());
    for (TimeSeries& one : series) {
        trends.push_back(trendOf(std::move(one)));
    }
    std::ranges::stable_sort(trends, std::greater(), &Trend::slowdown);
    return trends;
}

TimeBaselines baselinesOf(std::span<const TimeSeries> series, std::int64_t startedBefore)
{
    TimeBaselines baselines;
    for (const TimeSeries& one : series) {
        std::vector<EarlierTime>& earlier = baselines[one.name];
        for (auto time = one.times.rbegin(); time != one.times.rend() && earlier.size() < learnedRuns; ++time) {
            if (time->started >= startedBefore) {
                continue;
            }
            if (time->passed || time->isBaseline) {
                earlier.push_back({time->medianNanoseconds, time->referenceNanoseconds});
            }
            if (time->isBaseline) {
                break;
            }
        }
    }
    return baselines;
}

TimeBaselines recallBaselines(const Agent& agent, const std::string& historyPath)
{
    const auto learns
        = [](const Command& command) { return command.timing.shape == TimingExpectation::Shape::Learned; };
    if (std::ranges::none_of(agent.commands, learns)) {
        return {};
    }
    const auto series = Measurements::open(historyPath).and_then([&](Measurements history) {
        return history.comparableWith(agent, trendRunLimit);
    });
    return series ? baselinesOf(*series) : TimeBaselines();
}

void storeMachineSpeed(RunReport& report, const std::string& historyPath)
{
    if (!report.runId || report.referenceNanoseconds == 0) {
        return;
    }
    const Result<> stored = Measurements::open(historyPath, HistoryAccess::Write).and_then([&](Measurements history) {
        return history.setMachineSpeed(*report.runId, report.referenceNanoseconds);
    });
    if (!stored) {
        report.warnings.push_back(message("the machine's speed was not stored: %1", stored.error().message));
    }
}

} // namespace covey
