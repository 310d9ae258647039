#include "core/features/timing/judge_timing.h"

#include "core/base/statistics/growth.h"
#include "core/base/statistics/robust.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace covey {
namespace {

/// For one command. It is divided among the measures that its time is tested against.
constexpr double falseAlarmChance = 1e-4;
constexpr double leastLearnedFactor = 1.15;
constexpr std::size_t leastLearnedSamples = 30;
/// The step number rises along with any growing size, so it counts as the cause only if it explains this much more.
constexpr double stepPenalty = 1.25;

struct Dependence {
    std::string measure;
    bool isStep = false;
    Rise rise;
    double factor = 1;
    std::vector<Point> points;
};

/// Waiting for a processor lengthens a long call, and leaves the median of short ones alone.
double withoutWaiting(double nanoseconds, double waitingShare)
{
    return nanoseconds > 1e6 ? nanoseconds * (1 - std::min(waitingShare, 0.95)) : nanoseconds;
}

/// That an empty container is quicker than one with a few items says nothing of growth.
bool hasSpread(const std::vector<Point>& points)
{
    constexpr std::size_t enough = 8;
    std::set<double> sizes;
    for (std::size_t index = 0; index < points.size() && sizes.size() <= enough; ++index) {
        sizes.insert(points[index].x);
    }
    return sizes.size() > enough || (sizes.size() > 3 && *sizes.rbegin() - *sizes.begin() >= enough);
}

std::string roundedText(double value)
{
    return std::abs(value) >= 100 ? fmt::format("{:.0f}", value) : fmt::format("{:.3g}", value);
}

/// So that the decimal point can follow the user's language.
MessageArgument decimalWords(const std::string& text)
{
    MessageArgument words(text);
    words.isDecimal = true;
    return words;
}

MessageArgument timeWords(double nanoseconds)
{
    return decimalWords(timeText(nanoseconds));
}

struct CommandJudge {
    const Command& command;
    const CommandSamples& own;
    const TimeSamples& run;

    /// The measure with which the time rises most. With `perUnit`, it must also outgrow `timing.to`.
    std::optional<Dependence> strongest(bool perUnit) const
    {
        std::optional<Dependence> best;
        const auto consider = [&](const std::string& name, const std::vector<float>* x, double penalty) {
            std::optional<Dependence> found = against(name, x, perUnit);
            if (found && (!best || found->factor > best->factor * penalty)) {
                best = std::move(found);
            }
        };
        if (command.timing.to) {
            consider(command.timing.to->source, &own.expected, 1);
        }
        for (std::size_t index = 0; index < run.measures.size(); ++index) {
            consider(run.measures[index], &own.measures[index], 1.05);
        }
        consider("step", nullptr, stepPenalty);
        return best;
    }

    /// A command that draws larger arguments as the run goes on takes longer, and has not drifted.
    bool isExplainedByDraw(const Dependence& found) const
    {
        const auto drawn = own.drawn.empty() ? std::nullopt : against("", &own.drawn, false);
        return found.isStep && drawn && found.factor <= drawn->factor * stepPenalty;
    }

    Message describe(const Dependence& found) const
    {
        const MessageArgument from = timeWords(found.rise.low.y);
        const MessageArgument to = timeWords(found.rise.high.y);
        const MessageArgument low = decimalWords(roundedText(found.rise.low.x));
        const MessageArgument high = decimalWords(roundedText(found.rise.high.x));
        if (found.isStep) {
            const double grown
                = (gaugeAt(run.resident, found.rise.high.x, 0) - gaugeAt(run.resident, found.rise.low.x, 0)) / 1e6;
            return grown >= 1 ? message("drifts from %1 to %2 as the run goes on, while resident memory grows by %3 MB",
                                        from, to, std::llround(grown))
                              : message("drifts from %1 to %2 as the run goes on", from, to);
        }
        const Message range = message("%1 at %2, %3 at %4", from, low, to, high);
        switch (fitGrowth(found.points).shape) {
        case Growth::Shape::Linear: return message("grows linearly with %1: %2", found.measure, range);
        case Growth::Shape::Quadratic: return message("grows with the square of %1: %2", found.measure, range);
        case Growth::Shape::Cubic: return message("grows faster than the square of %1: %2", found.measure, range);
        case Growth::Shape::Logarithmic: return message("grows with the logarithm of %1: %2", found.measure, range);
        default: return message("grows with %1: %2", found.measure, range);
        }
    }

private:
    template <typename Time> std::vector<Point> pointsOf(const std::vector<float>* x, const Time& time) const
    {
        std::vector<Point> points = own.points(x);
        for (std::size_t index = 0; index < points.size(); ++index) {
            points[index].y = time(points[index].y, index);
        }
        std::erase_if(points,
                      [](Point point) { return !std::isfinite(point.x) || !std::isfinite(point.y) || point.y <= 0; });
        return points;
    }

    std::optional<Dependence> against(const std::string& name, const std::vector<float>* x, bool perUnit) const
    {
        const auto isSignificant = [&](const std::optional<Rise>& rise) {
            return rise && rise->factor() >= degradingFactor
                && rise->chance < falseAlarmChance / (run.measures.size() + 2);
        };
        std::vector<Point> points = pointsOf(x, [](double time, std::size_t) { return time; });
        const std::optional<Rise> plain = riseOf(points);
        if (!isSignificant(plain) || !hasSpread(points) || plain->high.y - plain->low.y < leastNanoseconds) {
            return std::nullopt;
        }
        const std::optional<Rise> onSteadyMachine = riseOf(pointsOf(x, [&](double time, std::size_t index) {
            const double step = own.steps[index];
            return withoutWaiting(time, gaugeAt(run.waiting, step, 0)) / gaugeAt(run.reference, step, 1);
        }));
        // The machine's speed is itself noisy, so it excuses a rise only if it accounts for about half of it.
        if (!onSteadyMachine || onSteadyMachine->factor() < std::sqrt(degradingFactor)) {
            return std::nullopt;
        }
        const std::optional<Rise> judged = perUnit
            ? riseOf(pointsOf(x, [&](double time, std::size_t index) { return time / own.expected[index]; }))
            : plain;
        if (!isSignificant(judged)) {
            return std::nullopt;
        }
        return Dependence{name, x == nullptr, *plain, judged->factor(), std::move(points)};
    }
};

CommandTiming judgeCommand(const Command& command, const TimeHistogram& times, const CommandSamples& own,
                           const TimeSamples& run, std::span<const EarlierTime> earlier)
{
    using Shape = TimingExpectation::Shape;
    const TimingExpectation& expected = command.timing;
    const CommandJudge judge{command, own, run};
    const bool enough = own.steps.size() >= leastTimeSamples;
    CommandTiming timing{.verdict = enough ? TimingVerdict::AsExpected : TimingVerdict::TooFewSamples};
    const auto note = [&](const Dependence& found) {
        timing.remark = judge.describe(found);
        timing.follows = found.measure;
        timing.factor = found.factor;
    };
    const auto degraded = [&](Message why) {
        timing.verdict = TimingVerdict::Degraded;
        timing.remark = std::move(why);
        return timing;
    };
    const std::optional<Dependence> follows = enough ? judge.strongest(false) : std::nullopt;
    if (follows && (expected.shape != Shape::None || !judge.isExplainedByDraw(*follows))) {
        note(*follows);
    }
    const double typical = times.quantileNanoseconds(0.5);
    const double undisturbed = withoutWaiting(typical, typicalGauge(run.waiting, 0));
    if (expected.limitMilliseconds && times.total > 0) {
        if (undisturbed > *expected.limitMilliseconds * 1e6) {
            return degraded(message("takes %1, and its limit is %2", timeWords(typical),
                                    timeWords(*expected.limitMilliseconds * 1e6)));
        }
        timing.verdict = expected.shape == Shape::None ? TimingVerdict::AsExpected : timing.verdict;
    }
    if (follows && expected.shape == Shape::Constant) {
        return degraded(message("should take constant time, but %1", timing.remark));
    }
    if (const auto beyond = follows && expected.shape == Shape::Proportional ? judge.strongest(true) : std::nullopt) {
        note(*beyond);
        return degraded(message("should take time proportional to %1, but %2", expected.to->source, timing.remark));
    }
    if (expected.shape == Shape::Learned) {
        const auto learned
            = times.total >= leastLearnedSamples ? learnTime(earlier, typicalGauge(run.reference, 0)) : std::nullopt;
        timing.verdict = learned ? TimingVerdict::AsExpected : TimingVerdict::TooFewSamples;
        if (learned && undisturbed > learned->slowest) {
            timing.factor = typical / learned->usual;
            return degraded(message("takes %1, which is %2% more than the %3 of its last %4 passing runs",
                                    timeWords(typical), std::llround(100 * (timing.factor - 1)),
                                    timeWords(learned->usual), earlier.size()));
        }
    }
    return timing;
}

} // namespace

std::optional<LearnedTime> learnTime(std::span<const EarlierTime> earlier, double referenceNanoseconds)
{
    if (earlier.size() < 3) {
        return std::nullopt;
    }
    std::vector<double> logs;
    std::vector<double> slowdowns;
    for (const EarlierTime& time : earlier) {
        logs.push_back(std::log(std::max(time.nanoseconds, 1.0)));
        slowdowns.push_back(time.referenceNanoseconds > 0 ? referenceNanoseconds / time.referenceNanoseconds : 1);
    }
    const double centre = median(logs);
    for (double& each : logs) {
        each = std::abs(each - centre);
    }
    // Few runs say little about their own spread, so the margin is wider then.
    const double margin = 1.4826 * median(logs) * (3 + 12.0 / earlier.size());
    const double usual = std::exp(centre);
    const double allowed = std::max(usual * std::max(leastLearnedFactor, std::exp(margin)), usual + leastNanoseconds);
    return LearnedTime{usual, allowed * std::max(1.0, median(slowdowns))};
}

std::vector<CommandTiming> judgeTiming(const Agent& agent, const CoverageCounts& counts, const TimeSamples& samples,
                                       const TimeBaselines& baselines)
{
    std::vector<CommandTiming> timings(agent.commands.size());
    for (std::size_t id = 0; id < std::min(timings.size(), counts.times.size()); ++id) {
        const auto earlier = baselines.find(agent.commands[id].name);
        timings[id] = judgeCommand(agent.commands[id], counts.times[id], samples.commands[id], samples,
                                   earlier == baselines.end() ? std::span<const EarlierTime>() : earlier->second);
    }
    return timings;
}

void markUnconfirmed(CommandTiming& timing)
{
    timing.verdict = TimingVerdict::TooFewSamples;
    timing.remark = message("not confirmed: %1", timing.remark);
}

bool failedByTiming(const RunReport& report, const std::string& command)
{
    return std::ranges::any_of(report.findings, [&](const Finding& each) {
        return each.failure.kind == FailureKind::Timing && each.failure.command == command;
    });
}

bool expectsTiming(const Command& command)
{
    return command.timing.shape != TimingExpectation::Shape::None || command.timing.limitMilliseconds;
}

std::string timeText(double nanoseconds)
{
    for (const char* unit : {"ns", "µs", "ms"}) {
        if (nanoseconds < 999.5) {
            return fmt::format("{:.3g} {}", nanoseconds, unit);
        }
        nanoseconds /= 1000;
    }
    const double seconds = nanoseconds;
    if (seconds < 300) {
        return fmt::format("{:.3g} s", seconds);
    }
    return seconds < 3 * 3600 ? fmt::format("{:.3g} min", seconds / 60) : fmt::format("{:.1f} h", seconds / 3600);
}

} // namespace covey
