#include "core/base/statistics/change_points.h"

#include "core/base/statistics/robust.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <queue>

namespace covey {
namespace {

constexpr std::size_t shortestLevel = 4;
constexpr double spikeDeviations = 4;
/// A change must rank the points on its two sides apart, and be either dominant or sharp.
constexpr double greatestChance = 0.04;
/// Dominant: it explains much of the whole series, and no line through it does much better.
constexpr double leastDominantSize = 0.01;
constexpr double dominantShare = 2.5;
constexpr double dominantOverLine = 0.85;
constexpr double dominantJump = 1.5;
/// Sharp: it stands out, in standard deviations, from the points near it.
constexpr double leastSharpSize = 0.05;
constexpr double sharpJump = 2.5;
/// Fresh: too few points follow it yet for their ranks to prove it, and Student's test does. A wild point cannot pass
/// that test, since it widens the spread more than it moves the mean.
constexpr std::size_t freshPoints = 8;
constexpr double freshOverLine = 0.4;
constexpr std::size_t nearPoints = 15;
constexpr std::size_t rankedPoints = 200;
constexpr std::size_t candidateLimit = 1000;

/// Sums from which the fit of a level or of a line to any stretch follows at once.
class SeriesSums {
public:
    explicit SeriesSums(std::span<const double> values)
    {
        const double centre = median(values);
        m_sums.reserve(values.size() + 1);
        for (const double value : values) {
            const long double offset = value - centre;
            const Sums last = m_sums.back();
            m_sums.push_back(
                {last.plain + offset, last.squared + offset * offset, last.weighted + offset * (m_sums.size() - 1)});
        }
    }

    double mean(std::size_t from, std::size_t to) const
    {
        return (m_sums[to].plain - m_sums[from].plain) / (to - from);
    }
    double levelError(std::size_t from, std::size_t to) const
    {
        const long double sum = m_sums[to].plain - m_sums[from].plain;
        return std::max<double>(m_sums[to].squared - m_sums[from].squared - sum * sum / (to - from), 0);
    }
    double lineError(std::size_t from, std::size_t to) const
    {
        const long double count = to - from;
        const long double moment = m_sums[to].weighted - m_sums[from].weighted
            - (m_sums[to].plain - m_sums[from].plain) * (from + to - 1) / 2;
        return levelError(from, to) - moment * moment / (count * (count * count - 1) / 12);
    }
    double stepError(std::size_t from, std::size_t at, std::size_t to) const
    {
        return levelError(from, at) + levelError(at, to);
    }
    double gain(std::size_t from, std::size_t at, std::size_t to) const
    {
        return std::pow(mean(from, at) - mean(at, to), 2) * (at - from) * (to - at) / (to - from);
    }
    /// The stretch has room for two levels.
    std::size_t bestSplit(std::size_t from, std::size_t to) const
    {
        std::pair<double, std::size_t> best(-1, 0);
        for (std::size_t at = from + shortestLevel; at + shortestLevel <= to; ++at) {
            best = std::max(best, {gain(from, at, to), at});
        }
        return best.second;
    }

private:
    struct Sums {
        long double plain = 0;
        long double squared = 0;
        long double weighted = 0;
    };
    std::vector<Sums> m_sums{1};
};

/// The standard deviation of the noise, from successive differences, which steps and spikes hardly touch.
double noiseOf(std::span<const double> values)
{
    std::vector<double> differences;
    for (std::size_t index = 1; index < values.size(); ++index) {
        differences.push_back(std::abs(values[index] - values[index - 1]));
    }
    return median(differences) / 0.954;
}

/// Brings a point that is far from the median of the five around it back to that median.
std::vector<double> withoutSpikes(std::span<const double> values, double noise)
{
    std::vector<double> cleaned(values.begin(), values.end());
    for (std::size_t index = 0; index < values.size(); ++index) {
        const double usual = median(values.subspan(std::clamp<std::size_t>(index, 2, values.size() - 3) - 2, 5));
        cleaned[index] = std::abs(values[index] - usual) > spikeDeviations * noise ? usual : values[index];
    }
    return cleaned;
}

class ChangeSearch {
public:
    explicit ChangeSearch(std::span<const double> values)
        : m_values(values)
        , m_noise(noiseOf(values))
        , m_sums(withoutSpikes(values, m_noise))
        , m_logSize(std::log(values.size()))
    {
    }

    /// Splits generously, then takes back the weakest split that does not stand up, until all that are left do.
    std::vector<ChangePoint> run()
    {
        splitGenerously();
        for (auto split = std::next(m_splits.begin()); split->first < m_values.size(); ++split) {
            judge(split);
        }
        for (;;) {
            const auto weakest
                = std::ranges::min_element(m_splits, {}, [](const auto& split) { return split.second.strength; });
            if (std::isinf(weakest->second.strength)) {
                break;
            }
            const auto after = m_splits.erase(weakest);
            const auto before = settle(std::prev(after));
            const auto next = settle(after);
            for (const auto split :
                 {before == m_splits.begin() ? before : std::prev(before), before, next, std::next(next)}) {
                judge(split);
            }
        }
        std::vector<ChangePoint> changes;
        for (auto split = std::next(m_splits.begin()); split->first < m_values.size(); ++split) {
            const std::size_t from = std::prev(split)->first;
            const std::size_t at = split->first;
            changes.push_back({at, median(stretch(from, at)), median(stretch(at, std::next(split)->first)),
                               1 - split->second.chance});
        }
        return changes;
    }

private:
    struct Judgement {
        /// Infinite if it stands up, and at the two ends of the series.
        double strength = INFINITY;
        double chance = 1;
    };
    using Split = std::map<std::size_t, Judgement>::iterator;

    std::span<const double> stretch(std::size_t from, std::size_t to) const
    {
        return m_values.subspan(from, to - from);
    }
    bool isEnd(Split split) const
    {
        return split == m_splits.end() || split->first == 0 || split->first == m_values.size();
    }

    void splitGenerously()
    {
        m_splits = {{0, {}}, {m_values.size(), {}}};
        std::priority_queue<std::tuple<double, std::size_t, std::size_t, std::size_t>> waiting;
        const auto offer = [&](std::size_t from, std::size_t to) {
            if (to - from >= 2 * shortestLevel) {
                const std::size_t at = m_sums.bestSplit(from, to);
                waiting.emplace(m_sums.gain(from, at, to), from, at, to);
            }
        };
        offer(0, m_values.size());
        while (!waiting.empty() && m_splits.size() < candidateLimit
               && std::get<0>(waiting.top()) > 4 * m_noise * m_noise) {
            const auto [gain, from, at, to] = waiting.top();
            waiting.pop();
            m_splits[at];
            offer(from, at);
            offer(at, to);
        }
    }

    /// Moves a split to its best place between its neighbours.
    Split settle(Split split)
    {
        if (isEnd(split)) {
            return split;
        }
        const std::size_t best = m_sums.bestSplit(std::prev(split)->first, std::next(split)->first);
        return m_splits.emplace_hint(m_splits.erase(split), best, Judgement());
    }

    void judge(Split split) const
    {
        if (isEnd(split)) {
            return;
        }
        const std::size_t from = std::prev(split)->first;
        const std::size_t at = split->first;
        const std::size_t to = std::next(split)->first;
        const auto before = stretch(at - std::min(at - from, rankedPoints), at);
        const auto after = stretch(at, std::min(to, at + rankedPoints));
        const double chance = std::min(chanceOfRankingAbove(before, after), chanceOfRankingAbove(after, before))
            * static_cast<double>(2 * (before.size() + after.size()));
        const double size
            = std::abs(median(after) - median(before)) / std::min(std::abs(median(before)), std::abs(median(after)));

        const double gain = m_sums.gain(from, at, to);
        const double share = gain / (m_sums.levelError(0, m_values.size()) / m_values.size()) / m_logSize;
        const bool dominant = size >= leastDominantSize && share > dominantShare
            && m_sums.lineError(from, to) > dominantOverLine * m_sums.stepError(from, at, to);

        const std::size_t nearFrom = at - std::min(at - from, nearPoints);
        const std::size_t nearTo = std::min(to, at + nearPoints);
        const double nearError = m_sums.stepError(nearFrom, at, nearTo);
        const double jump = std::abs(m_sums.mean(nearFrom, at) - m_sums.mean(at, nearTo))
            / std::sqrt(nearError / (nearTo - nearFrom - 2));
        const bool sharp = size >= leastSharpSize && jump > sharpJump && m_sums.lineError(nearFrom, nearTo) > nearError;

        if (chance < greatestChance && ((dominant && jump > dominantJump) || sharp)) {
            split->second = {INFINITY, chance};
        } else if (to == m_values.size() && to - at <= freshPoints && size >= leastSharpSize
                   && m_sums.lineError(nearFrom, to) > freshOverLine * nearError) {
            const double freshChance = chanceOfMeansApart(before, after) * static_cast<double>(before.size());
            split->second = {freshChance < greatestChance ? INFINITY : gain, std::min(chance, freshChance)};
        } else {
            split->second = {gain, chance};
        }
    }

    std::span<const double> m_values;
    double m_noise;
    SeriesSums m_sums;
    double m_logSize;
    std::map<std::size_t, Judgement> m_splits;
};

} // namespace

std::vector<ChangePoint> findChangePoints(std::span<const double> values)
{
    return values.size() < 2 * shortestLevel ? std::vector<ChangePoint>() : ChangeSearch(values).run();
}

} // namespace covey
