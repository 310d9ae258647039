#include "core/base/statistics/time_changes.h"

#include "core/base/statistics/robust.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>

namespace covey {
namespace {

/// By how many points have jumped, from 1. The fewer they are, the more they may be a spike.
constexpr std::array leastJumps{leastLoneJump, 1.5, 1.25};
constexpr double greatestJumpChance = 0.001;
constexpr std::size_t jumpWitnesses = 200;

constexpr double leastCreep = 1.1;
constexpr double greatestCreepChance = 0.0005;
/// Likewise, of one so great that a few runs should show it.
constexpr double greatCreep = 1.4;
constexpr double greatestGreatCreepChance = 0.004;
/// Of a creep that is only the end of a level.
constexpr std::size_t shortestLateCreep = 8;

constexpr std::size_t leastPointsToWander = 25;

bool arePositive(std::span<const double> values)
{
    return std::ranges::all_of(values, [](double value) { return value > 0; });
}

std::vector<double> logsOf(std::span<const double> values)
{
    std::vector<double> logs(values.size());
    std::ranges::transform(values, logs.begin(), [](double value) { return std::log(value); });
    return logs;
}

/// The chance of a jump from the logarithms of a level to those of a few points beside it; 1 if it is too small.
/// Student's test counts the level's own spikes into its spread, so a series that has them needs a greater jump.
double chanceOfJump(std::span<const double> level, std::span<const double> jumped, double neighbour)
{
    const double centre = median(level);
    const auto [lowest, highest] = std::ranges::minmax(jumped);
    const double nearest = std::clamp(centre, lowest, highest);
    if (std::abs(nearest - centre) < std::log(leastJumps.at(jumped.size() - 1))
        || std::abs(neighbour - centre) > std::abs(neighbour - nearest)) {
        return 1;
    }
    // One point is a spike like any other if the level has gone nearly as far.
    const auto isAsFar = [&](double each) { return (each - centre) / (nearest - centre) > 0.8; };
    return jumped.size() == 1 && std::ranges::any_of(level, isAsFar)
        ? 1
        : chanceOfMeansApart(level, std::vector(jumped.size(), nearest));
}

/// Gives the steps of the rest too, which are searched without the points that jumped.
std::optional<std::vector<ChangePoint>> stepsWithLateJump(std::span<const double> values, std::span<const double> logs)
{
    for (std::size_t count = std::min(leastJumps.size(), values.size() - 2); count > 0; --count) {
        const std::size_t at = values.size() - count;
        if (std::abs(logs[at] - logs[at - 1]) < std::log(leastJumps.at(count - 1)) / 2) {
            continue;
        }
        std::vector<ChangePoint> steps = findChangePoints(values.first(at));
        const PointRange level{std::max(steps.empty() ? 0 : steps.back().index, at - std::min(at, jumpWitnesses)), at};
        if (const double chance = chanceOfJump(level.of(logs), logs.last(count), logs[at - 1]);
            chance < greatestJumpChance) {
            steps.push_back({at, median(level.of(values)), median(values.last(count)), 1 - chance});
            return steps;
        }
    }
    return std::nullopt;
}

/// Two wild points and two usual ones at the very end have a median between them, which looks like a level.
bool isPassedSpike(const ChangePoint& step, std::span<const double> logs)
{
    const double size = std::abs(std::log(step.after / step.before));
    return logs.size() - step.index == 4 && size >= std::log(leastJumps.back())
        && std::ranges::all_of(logs.last(2),
                               [&](double each) { return std::abs(each - std::log(step.before)) < size / 2; });
}

void addEarlyJump(std::vector<ChangePoint>& steps, std::span<const double> values, std::span<const double> logs)
{
    const std::size_t end = std::min(steps.empty() ? values.size() : steps.front().index, jumpWitnesses);
    for (std::size_t at = std::min(leastJumps.size(), std::max<std::size_t>(end, 2) - 2); at > 0; --at) {
        const PointRange level{at, end};
        const double chance = chanceOfJump(level.of(logs), logs.first(at), logs[at]);
        // A first point that is high found the caches cold.
        if (chance < greatestJumpChance && (at > 1 || values[0] < values[1])) {
            steps.insert(steps.begin(), {at, median(values.first(at)), median(level.of(values)), 1 - chance});
            return;
        }
    }
}

/// How far the slope of a line through the values stands out of their scatter, as a normal deviate.
double deviateOfSlope(std::span<const double> values)
{
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double moment = 0;
    double squares = 0;
    for (double place = (1 - count) / 2; const double value : values) {
        moment += place++ * (value - mean);
        squares += (value - mean) * (value - mean);
    }
    const double explained = moment * moment / (count * (count * count - 1) / 12);
    return deviateOfFit(explained, std::max(squares - explained, 1e-12 * squares), count - 2);
}

/// Equal values share a rank.
std::vector<double> ranksOf(std::span<const double> values)
{
    std::vector<double> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    ranks.reserve(values.size());
    for (const double value : values) {
        const auto equal = std::ranges::equal_range(sorted, value);
        ranks.push_back(static_cast<double>((equal.begin() - sorted.begin()) + (equal.end() - sorted.begin())));
    }
    return ranks;
}

/// How many points at each end of a creep tell its levels.
std::size_t endPointsOf(PointRange creep)
{
    return creep.size() < shortestLateCreep ? 2 : std::clamp<std::size_t>(creep.size() / 8, 3, 15);
}

/// The logarithm of the factor by which it moves.
double riseOver(PointRange creep, std::span<const double> logs)
{
    return median(creep.of(logs).last(endPointsOf(creep))) - median(creep.of(logs).first(endPointsOf(creep)));
}

struct Creep {
    PointRange stretch;
    double deviate = 0;
};

/// Takes the end of the level that slopes most surely, and then searches what is before that.
void addCreeps(std::vector<Creep>& creeps, std::span<const double> values, std::span<const double> logs,
               PointRange level)
{
    const auto firstNew = std::ssize(creeps);
    while (level.size() >= leastTrendPoints) {
        Creep best;
        for (std::size_t size = level.size(); size == level.size() || size >= shortestLateCreep; size = size * 3 / 4) {
            const PointRange end{level.to - size, level.to};
            if (std::abs(riseOver(end, logs)) >= std::log(leastCreep)) {
                // Spikes hide a slope from the values but not from their ranks, of which a few prove nothing.
                const double ofRanks = size > shortestLateCreep ? deviateOfSlope(ranksOf(end.of(logs))) : 0;
                const double deviate
                    = std::max({deviateOfSlope(end.of(values)), deviateOfSlope(end.of(logs)), ofRanks});
                best = deviate > best.deviate ? Creep{end, deviate} : best;
            }
        }
        const bool isGreat
            = best.stretch.size() == level.size() && std::abs(riseOver(level, logs)) >= std::log(greatCreep);
        if (chanceOfDeviate(best.deviate) >= (isGreat ? greatestGreatCreepChance : greatestCreepChance)) {
            break;
        }
        creeps.push_back(best);
        level.to = best.stretch.from;
    }
    std::reverse(creeps.begin() + firstNew, creeps.end());
}

/// A creep between two flat stretches fits a step in its middle. Such a step is no steeper than the creep.
bool isPartOfCreep(std::size_t step, PointRange creep, std::span<const double> logs)
{
    constexpr std::size_t near = 3;
    const std::size_t room = endPointsOf(creep);
    if (step + room < creep.from || step > creep.to + room || step < near || step + near > logs.size()) {
        return false;
    }
    const double gap = median(logs.subspan(step, near)) - median(logs.subspan(step - near, near));
    const double slope = riseOver(creep, logs) / static_cast<double>(creep.size() - room);
    return std::abs(gap) < 2 * near * std::abs(slope) && gap * slope >= 0;
}

/// Of creeps that go the same way, one right after the other, with no step between them.
void joinCreeps(std::vector<Creep>& creeps, std::span<const double> logs, const auto& isParted)
{
    std::vector<Creep> joined;
    for (const Creep& creep : creeps) {
        if (!joined.empty() && joined.back().stretch.to + endPointsOf(creep.stretch) >= creep.stretch.from
            && !isParted(joined.back().stretch.to, creep.stretch.from)
            && riseOver(joined.back().stretch, logs) * riseOver(creep.stretch, logs) > 0) {
            joined.back()
                = {{joined.back().stretch.from, creep.stretch.to}, std::max(joined.back().deviate, creep.deviate)};
        } else {
            joined.push_back(creep);
        }
    }
    creeps = std::move(joined);
}

/// On entry, `earlier.to` and `later.from` are set.
void measureLevels(std::vector<SeriesChange>& changes, std::span<const double> values, std::span<const double> logs)
{
    for (std::size_t number = 0; number < changes.size(); ++number) {
        SeriesChange& change = changes[number];
        change.earlier.from = number > 0 ? changes[number - 1].later.from : 0;
        change.later.to = number + 1 < changes.size() ? changes[number + 1].earlier.to : values.size();
        change.before = median(change.earlier.of(values));
        change.after = median(change.later.of(values));
        // The ranks of a few points cannot be very sure, however far apart the points lie.
        if (!change.isCreep() && !logs.empty() && change.earlier.size() + change.later.size() > 2) {
            const double places = static_cast<double>(change.earlier.size() + change.later.size());
            change.confidence = std::max(
                change.confidence, 1 - places * chanceOfMeansApart(change.earlier.of(logs), change.later.of(logs)));
        }
    }
}

} // namespace

std::vector<ChangePoint> findSteps(std::span<const double> values)
{
    if (values.size() < 3 || !arePositive(values)) {
        return findChangePoints(values);
    }
    const std::vector<double> logs = logsOf(values);
    std::optional<std::vector<ChangePoint>> late = stepsWithLateJump(values, logs);
    std::vector<ChangePoint> steps = late ? std::move(*late) : findChangePoints(values);
    if (!late && !steps.empty() && isPassedSpike(steps.back(), logs)) {
        steps.pop_back();
    }
    addEarlyJump(steps, values, logs);
    return steps;
}

double noiseBetween(std::span<const double> values, std::span<const SeriesChange> changes, PointRange one,
                    PointRange other)
{
    std::vector<double> offsets;
    std::vector<double> differences;
    for (std::size_t number = 0; number <= changes.size(); ++number) {
        const auto level
            = logsOf((number < changes.size() ? changes[number].earlier : changes.back().later).of(values));
        const double centre = median(level);
        for (std::size_t index = 1; index < level.size(); ++index) {
            offsets.push_back(std::abs(level[index] - centre));
            differences.push_back(std::abs(level[index] - level[index - 1]));
        }
    }
    if (offsets.empty()) {
        return 0;
    }
    const double spread = 1.4826 * median(offsets);
    // Noise that wanders differs less from one point to the next than from its centre, and averages out more slowly.
    const double alike = offsets.size() < leastPointsToWander || spread == 0
        ? 0
        : std::clamp(1 - std::pow(1.4826 * median(differences) / spread, 2) / 2, 0.0, 0.8);
    const double share = 1.0 / static_cast<double>(one.size()) + 1.0 / static_cast<double>(other.size());
    return spread * std::sqrt(share * (1 + alike) / (1 - alike));
}

std::vector<SeriesChange> withCreeps(std::span<const double> values, std::span<const ChangePoint> steps,
                                     std::size_t fence)
{
    const std::vector<double> logs = arePositive(values) ? logsOf(values) : std::vector<double>();
    std::vector<std::size_t> bounds{0, fence, values.size()};
    std::ranges::transform(steps, std::back_inserter(bounds), &ChangePoint::index);
    std::ranges::sort(bounds);
    std::vector<Creep> creeps;
    for (std::size_t number = 1; number < bounds.size() && !logs.empty(); ++number) {
        addCreeps(creeps, values, logs, {bounds[number - 1], bounds[number]});
    }
    std::vector<SeriesChange> changes;
    for (const ChangePoint& step : steps) {
        if (std::ranges::none_of(creeps,
                                 [&](const Creep& creep) { return isPartOfCreep(step.index, creep.stretch, logs); })) {
            changes.push_back({step, step.index, {.to = step.index}, {.from = step.index}});
        }
    }
    joinCreeps(creeps, logs, [&](std::size_t from, std::size_t to) {
        const auto isBetween = [&](std::size_t index) { return index >= from && index <= to; };
        return isBetween(fence) || std::ranges::any_of(changes, isBetween, &SeriesChange::index);
    });
    for (const auto& [stretch, deviate] : creeps) {
        changes.push_back({{.index = stretch.from + 1, .confidence = 1 - chanceOfDeviate(deviate)},
                           stretch.to - 1,
                           {.to = stretch.from + endPointsOf(stretch)},
                           {.from = stretch.to - endPointsOf(stretch)}});
    }
    std::ranges::sort(changes, {}, &SeriesChange::index);
    measureLevels(changes, values, logs);
    return changes;
}

} // namespace covey
