#include "core/base/random.h"
#include "core/features/timing/trends/trend_judge.h"
#include "tests/support/support.h"

#include <rapidcheck.h>

#include <cmath>
#include <numbers>

namespace covey::test {
namespace {

Trend judgedAlone(const std::vector<double>& nanoseconds, std::size_t baseline = SIZE_MAX)
{
    TimeSeries series;
    for (const double time : nanoseconds) {
        series.times.push_back({.medianNanoseconds = time, .isBaseline = series.times.size() == baseline});
    }
    TrendJudge judge(1);
    judge.survey(nanoseconds);
    return judge.judge(std::move(series));
}

double normalDraw(Random& random)
{
    const double radius = std::sqrt(-2 * std::log(1 - random.unit()));
    return radius * std::cos(2 * std::numbers::pi * random.unit());
}

} // namespace

TEST_CASE("a hundredfold jump fails wherever it is, and however short the series")
{
    Random random(1);
    for (std::size_t size = 4; size <= 30; ++size) {
        for (std::size_t at = 1; at < size; ++at) {
            std::vector<double> times(size);
            for (std::size_t index = 0; index < size; ++index) {
                times[index] = (index < at ? 1e3 : 1e5) * (1 + 0.03 * normalDraw(random));
            }
            CAPTURE(size, at);
            CHECK(judgedAlone(times).slowdown == Approx(100).epsilon(0.2));
            CHECK(judgedAlone(times).verdict == Verdict::Failed);
        }
    }
}

TEST_CASE("a creep to twice the time fails until its end is accepted")
{
    Random random(2);
    for (std::size_t size = 8; size <= 300; size += 3) {
        std::vector<double> times(size);
        for (std::size_t index = 0; index < size; ++index) {
            const double along = static_cast<double>(index) / static_cast<double>(size - 1);
            times[index] = 1000 * (1 + along) * (1 + 0.02 * normalDraw(random));
        }
        CAPTURE(size);
        CHECK(judgedAlone(times).verdict == Verdict::Failed);
        CHECK(judgedAlone(times, size - 1).verdict == Verdict::Passed);
    }
}

TEST_CASE("noise of any shape seldom fails")
{
    Random random(3);
    const std::vector<std::function<double()>> noises{
        [&] { return 1 + 0.03 * normalDraw(random); }, [&] { return std::exp(0.5 * normalDraw(random)); },
        [&] {
            const double divisor = normalDraw(random);
            return 1 + 0.03 * std::abs(normalDraw(random) / divisor);
        },
        [&] { return (1 + 0.02 * normalDraw(random)) * (random.unit() < 0.05 ? 4 : 1); },
        [&] { return std::round(10 + 0.5 * normalDraw(random)); }};
    for (const auto& noise : noises) {
        int failed = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            std::vector<double> times(5 + random.below(60));
            std::ranges::generate(times, [&] { return 1000 * noise(); });
            failed += judgedAlone(times).verdict == Verdict::Failed ? 1 : 0;
        }
        CHECK(failed < 20);
    }
}

TEST_CASE("the changes of any series are in order, and each starts from the level of the last")
{
    CHECK(rc::check([](const std::vector<std::pair<std::uint8_t, std::int8_t>>& pieces, std::uint8_t fence) {
        std::vector<double> values;
        for (const auto& [length, slope] : pieces) {
            for (int index = 0; index <= length % 25; ++index) {
                values.push_back(1 + std::abs(10 * length + index * slope));
            }
        }
        const auto changes = withCreeps(values, findSteps(values), std::min<std::size_t>(fence, values.size()));
        for (std::size_t number = 0; number < changes.size(); ++number) {
            const SeriesChange& change = changes[number];
            RC_ASSERT(change.index > 0U && change.index <= change.last && change.last < values.size());
            RC_ASSERT(change.earlier.from < change.earlier.to && change.later.from < change.later.to);
            RC_ASSERT(number == 0 || change.before == changes[number - 1].after);
        }
    }));
}

} // namespace covey::test
