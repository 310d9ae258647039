#include "core/base/random.h"
#include "core/base/statistics/change_points.h"
#include "core/base/statistics/growth.h"
#include "core/base/statistics/robust.h"
#include "core/features/timing/judge_timing.h"
#include "core/model/agent/read_agent.h"
#include "tests/support/support.h"

#include <rapidcheck.h>

#include <numeric>

namespace covey::test {
namespace {

/// A run of one command in which `n` jumps about, with times that the test makes up.
struct MadeUpRun {
    std::shared_ptr<const Agent> agent;
    CoverageCounts counts{.times = {{}}};
    TimeSamples samples{.measures = {"n"}, .commands = {{.measures = {{}}}}};

    MadeUpRun(const std::string& timing, const std::function<double(double n, double step)>& cost, int steps = 2000)
        : agent(readAgent({R"({"covey": 1, "name": "a", "state": {"n": 1}, "commands": [{"name": "op", "timing": )"
                           + timing + "}]}"})
                    .agent)
    {
        Random random(1);
        CommandSamples& own = samples.commands[0];
        for (int step = 1; step <= steps; ++step) {
            const auto n = static_cast<float>(random.between(1, 1000));
            const double time = cost(n, step) * (0.8 + 0.4 * random.unit()) * (random.chance(0.01) ? 100 : 1);
            own.steps.push_back(step);
            own.nanoseconds.push_back(static_cast<float>(time));
            own.measures[0].push_back(n);
            own.expected.push_back(n);
            counts.times[0].add(timeBucket(static_cast<std::uint64_t>(time)));
        }
    }

    CommandTiming judged(const std::vector<EarlierTime>& earlier = {}) const
    {
        return judgeTiming(*agent, counts, samples, {{"op", earlier}})[0];
    }
};

constexpr auto constantTime = R"({"expect": "constant"})";
constexpr auto proportionalTime = R"({"expect": "proportional", "to": "n"})";

} // namespace

TEST_CASE("a time is degraded when it outgrows what was expected, and the remark names its shape")
{
    CHECK(MadeUpRun(constantTime, [](double, double) { return 900; }).judged().verdict == TimingVerdict::AsExpected);
    CHECK(MadeUpRun(constantTime, [](double n, double) { return 900 + n / 3; }).judged().verdict
          == TimingVerdict::AsExpected);
    CHECK(MadeUpRun(
              constantTime, [](double n, double) { return n; }, 150)
              .judged()
              .verdict
          == TimingVerdict::TooFewSamples);
    CHECK(MadeUpRun(proportionalTime, [](double n, double) { return 500 + 9 * n; }).judged().verdict
          == TimingVerdict::AsExpected);

    const CommandTiming linear = MadeUpRun(constantTime, [](double n, double) { return 500 + 9 * n; }).judged();
    CHECK(linear.verdict == TimingVerdict::Degraded);
    CHECK_THAT(linear.remark.text(), Catch::Contains("grows linearly with n"));
    const CommandTiming square = MadeUpRun(proportionalTime, [](double n, double) { return 500 + n * n; }).judged();
    CHECK(square.verdict == TimingVerdict::Degraded);
    CHECK_THAT(square.remark.text(), Catch::Contains("the square of n"));
}

TEST_CASE("a slower machine is told from a slower command")
{
    MadeUpRun drifting(constantTime, [](double, double step) { return step < 1000 ? 900 : 2700; });
    drifting.samples.reference = {{0, 4000}, {1000, 4000}};
    CHECK(drifting.judged().follows == "step");
    CHECK(drifting.judged().verdict == TimingVerdict::Degraded);
    drifting.samples.reference[1].y = 12'000;
    CHECK(drifting.judged().verdict == TimingVerdict::AsExpected);

    MadeUpRun learning(R"({"expect": "learned"})", [](double, double) { return 1250; });
    const std::vector<EarlierTime> earlier{{1000, 4000}, {1010, 4000}, {990, 4000}, {1000, 4000}};
    learning.samples.reference = {{0, 4000}};
    CHECK(learning.judged(earlier).verdict == TimingVerdict::Degraded);
    CHECK(learning.judged({earlier[0]}).verdict == TimingVerdict::TooFewSamples);
    learning.samples.reference = {{0, 5000}};
    CHECK(learning.judged(earlier).verdict == TimingVerdict::AsExpected);
}

TEST_CASE("a command that draws more as the run goes on gets no hint of drift")
{
    MadeUpRun run("{}", [](double, double step) { return 500 + 9 * step; });
    CHECK(run.judged().follows == "step");
    CommandSamples& own = run.samples.commands[0];
    own.drawn.assign(own.steps.begin(), own.steps.end());
    CHECK(run.judged().follows.empty());
}

TEST_CASE("times that no shape fits get their median as the line")
{
    std::vector<Point> points(2400);
    for (std::size_t index = 0; index < points.size(); ++index) {
        points[index] = {static_cast<double>(index), index / 100 % 4 == 1 ? 10.0 : 600.0};
    }
    CHECK(fitGrowth(points).at(1200) == 600);
}

TEST_CASE("five points above twenty have the chance that counting gives")
{
    std::vector<double> values(25);
    std::iota(values.begin(), values.end(), 0);
    CHECK(chanceOfRankingAbove(std::span(values).last(5), std::span(values).first(20)) == Approx(1.0 / 53'130));
    CHECK(chanceOfRankingAbove(std::span(values).first(20), std::span(values).last(5)) > 0.99);
}

TEST_CASE("a clear step is found where it is, whatever spike there is elsewhere")
{
    CHECK(rc::check([] {
        const auto at = *rc::gen::inRange<std::size_t>(20, 80);
        const auto spike = *rc::gen::inRange<std::size_t>(0, 100);
        RC_PRE(spike + 3 < at || spike > at + 3);
        Random random(*rc::gen::arbitrary<std::uint64_t>());
        std::vector<double> values(100);
        for (std::size_t index = 0; index < values.size(); ++index) {
            values[index] = (index < at ? 100 : 130) + 4 * random.unit();
        }
        values[spike] = 1e6;
        const std::vector<ChangePoint> changes = findChangePoints(values);
        RC_ASSERT(changes.size() == 1U);
        RC_ASSERT(changes[0].index == at);
    }));
}

TEST_CASE("change points are in order and within any series")
{
    CHECK(rc::check([](const std::vector<std::int8_t>& numbers) {
        std::size_t last = 0;
        for (const ChangePoint& change : findChangePoints(std::vector<double>(numbers.begin(), numbers.end()))) {
            RC_ASSERT(change.index > last && change.index < numbers.size());
            last = change.index;
        }
    }));
    CHECK(findChangePoints(std::vector<double>(50, 7)).empty());
}

TEST_CASE("the index gives the same extremes as a scan")
{
    CHECK(rc::check([] {
        Random random(*rc::gen::arbitrary<std::uint64_t>());
        std::vector<Point> given(1 + random.below(6000));
        std::ranges::generate(given, [&] { return Point{random.unit(), random.unit()}; });
        const PointIndex index(given);
        const std::size_t from = random.below(given.size());
        const auto stretch = index.points().subspan(from, 1 + random.below(given.size() - from));
        const auto [lowest, highest] = index.extremes(from, from + stretch.size());
        RC_ASSERT(given[index.originalPosition(lowest)].y == std::ranges::min(stretch, {}, &Point::y).y);
        RC_ASSERT(given[index.originalPosition(highest)].y == std::ranges::max(stretch, {}, &Point::y).y);
    }));
}

} // namespace covey::test
