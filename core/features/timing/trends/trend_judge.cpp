#include "core/features/timing/trends/trend_judge.h"

#include "core/base/statistics/robust.h"

#include <cmath>

namespace covey {
namespace {

constexpr double leastSlowdown = 1.05;
/// A smaller one must also be this many standard errors.
constexpr double greatSlowdown = 1.5;
constexpr double leastDeviations = 3;
/// The false changes that all the series together may be expected to show, at most.
constexpr double falseChangesAllowed = 0.5;
/// The last run alone fails a series if it takes this many times as long.
constexpr double sureLoneJump = 10;
constexpr double sureConfidence = 0.99;
/// A jump in the last run alone counts as a spike, if spikes half as high come with this chance a run in any series.
constexpr double usualSpikeChance = 0.05;
/// So that a time of 0 has a logarithm.
constexpr double leastTime = 1e-3;

bool isLoneRise(const SeriesChange& change)
{
    return change.later.size() == 1 && change.after > change.before;
}

/// A short series proves little, so it does not pass while its latest time is its highest, and far above its start.
std::optional<SeriesChange> suspectedRise(std::span<const double> values)
{
    const std::size_t size = values.size();
    if (size < leastTrendPoints || size >= pointsToShowSmallChange
        || values.back() <= std::ranges::max(values.first(size - 1))) {
        return std::nullopt;
    }
    const double before = median(values.first(size / 2));
    const ChangePoint rise{size - 1, before, values.back(), 1 - 1.0 / static_cast<double>(size)};
    return rise.after >= leastLoneJump * before
        ? std::optional(SeriesChange{rise, rise.index, {0, size / 2}, {rise.index, size}})
        : std::nullopt;
}

bool isCausedByMachine(const SeriesChange& change, std::span<const double> references)
{
    const double before = median(change.earlier.of(references));
    const double after = median(change.later.of(references));
    return before > 0 && after > 0 && std::log(after / before) / std::log(change.after / change.before) >= 0.5;
}

/// 0 if there is none.
std::size_t latestBaseline(std::span<const MeasuredTime> times)
{
    const auto found = std::find_if(times.rbegin(), times.rend(), std::mem_fn(&MeasuredTime::isBaseline));
    return found == times.rend() ? 0 : times.rend() - found - 1;
}

/// The product of successive changes. It never falls below 1, so an earlier speed-up does not hide a later slowdown.
struct Slowdown {
    double factor = 1;
    double level = 0;
    PointRange from;
    PointRange to;
    bool hasRecovered = false;

    void add(const SeriesChange& change)
    {
        from = factor == 1 ? change.earlier : from;
        hasRecovered = factor > 1 && (hasRecovered || change.after < change.before);
        factor = std::max(1.0, factor * change.after / change.before);
        level = change.after;
        to = change.later;
    }
    double nanoseconds() const { return level - level / factor; }
    /// After a partial recovery, what is left may be only the noise of the two levels.
    bool exceedsNoise(std::span<const double> values, std::span<const SeriesChange> changes) const
    {
        const double noise = std::exp(leastDeviations * noiseBetween(values, changes, from, to));
        return factor > std::min(hasRecovered ? leastSlowdown * noise : std::max(leastSlowdown, noise), greatSlowdown);
    }
};

/// Of a trend that has not failed. Empty if it has passed.
Message whyUndecided(const Trend& trend)
{
    const TimeSeries& series = trend.series;
    if (!trend.changes.empty() && trend.changes.back().unconfirmed && trend.changes.back().isOpen()) {
        return message("took %1 times the usual in its latest run alone, which may be a spike; measure it again",
                       std::round(10 * trend.changes.back().after / trend.changes.back().before) / 10);
    }
    return series.times.size() >= leastTrendPoints
        ? Message()
        : message("has %1 of the %2 comparable times that it takes to judge; measure it again", series.times.size(),
                  leastTrendPoints);
}

} // namespace

std::vector<double> columnOf(std::span<const MeasuredTime> times, double MeasuredTime::* member)
{
    std::vector<double> values(times.size());
    std::ranges::transform(times, values.begin(), member);
    return values;
}

void TrendJudge::survey(std::span<const double> nanoseconds)
{
    m_series += nanoseconds.size() >= leastTrendPoints ? 1 : 0;
    for (std::size_t index = 1; index + 1 < nanoseconds.size(); ++index) {
        const double around = std::max({nanoseconds[index - 1], nanoseconds[index + 1], leastTime});
        if (nanoseconds[index] > std::max(around * std::sqrt(leastLoneJump), around + m_leastNanoseconds)) {
            m_spikes.emplace_back(nanoseconds[index] / around, 1.0 / static_cast<double>(nanoseconds.size()));
        }
    }
}

bool TrendJudge::isCredible(const SeriesChange& change) const
{
    if (isLoneRise(change)) {
        double chance = 0;
        for (const auto& [height, share] : m_spikes) {
            chance += 2 * (height - 1) >= change.after / change.before - 1 ? share : 0;
        }
        if (chance >= usualSpikeChance) {
            return false;
        }
    }
    return (1 - change.confidence) * static_cast<double>(m_series) <= falseChangesAllowed;
}

Trend TrendJudge::judge(TimeSeries series) const
{
    std::vector<double> values = columnOf(series.times, &MeasuredTime::medianNanoseconds);
    std::ranges::for_each(values, [](double& value) { value = std::max(value, leastTime); });
    const std::vector<double> references = columnOf(series.times, &MeasuredTime::referenceNanoseconds);
    const std::size_t baseline = latestBaseline(series.times);
    std::vector<SeriesChange> changes = withCreeps(values, findSteps(values), baseline);
    if (const std::optional<SeriesChange> suspected = changes.empty() ? suspectedRise(values) : std::nullopt) {
        changes.push_back(*suspected);
    }
    Trend trend{std::move(series)};
    Slowdown slowdown;
    for (const SeriesChange& found : changes) {
        const TimeChange change{
            found, isCausedByMachine(found, references), found.index <= baseline,
            isLoneRise(found) && (found.after < sureLoneJump * found.before || found.confidence < sureConfidence)};
        const bool credible = isCredible(change);
        // Small changes count, since they add up; so do doubtful speed-ups, which may undo a slowdown.
        if (change.isOpen() && !change.unconfirmed && (credible || change.after < change.before)) {
            slowdown.add(change);
        }
        if (credible) {
            trend.changes.push_back(change);
        }
    }
    if (slowdown.nanoseconds() >= m_leastNanoseconds && slowdown.exceedsNoise(values, changes)) {
        trend.slowdown = slowdown.factor;
        if (slowdown.factor < greatSlowdown || values.back() > changes.back().after / std::pow(slowdown.factor, 0.75)) {
            trend.verdict = Verdict::Failed;
            return trend;
        }
        trend.why = message("was slower, and only its latest time is back to the usual; measure it again");
    } else {
        std::erase_if(trend.changes, [&](const SeriesChange& change) {
            return std::abs(change.after - change.before) < m_leastNanoseconds;
        });
        trend.why = whyUndecided(trend);
    }
    trend.verdict = trend.why.empty() ? Verdict::Passed : Verdict::Inconclusive;
    return trend;
}

} // namespace covey
