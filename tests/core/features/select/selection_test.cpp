#include "core/features/ranking/backtest.h"
#include "tests/support/support.h"

#include <rapidcheck.h>
#include <rapidcheck/catch.h>

#include <cmath>

namespace covey {
namespace {

using Cycle = std::vector<StoredResult>;
constexpr TestId someTests = 12;

std::vector<std::string> someNames()
{
    std::vector<std::string> names(someTests);
    std::ranges::generate(names, [number = 0]() mutable { return "t" + std::to_string(number++); });
    return names;
}

void drawOutcomes(Cycle& cycle)
{
    for (StoredResult& result : cycle) {
        result.verdict = static_cast<TestVerdict>(*rc::gen::resize(100, rc::gen::inRange(0, 5)));
        result.seconds = static_cast<float>(*rc::gen::resize(100, rc::gen::inRange(0, 400))) / 8;
    }
}

std::vector<Cycle> drawCycles()
{
    std::vector<Cycle> cycles(*rc::gen::inRange(1, 15));
    for (Cycle& cycle : cycles) {
        for (TestId test = 0; test < someTests; ++test) {
            if (*rc::gen::resize(100, rc::gen::inRange(0, 4)) > 0) {
                cycle.push_back({test});
            }
        }
        drawOutcomes(cycle);
    }
    return cycles;
}

TimeBudget drawBudget()
{
    return {*rc::gen::resize(100, rc::gen::inRange(1, 101)) / 100.0};
}

} // namespace

TEST_CASE("a backtest's order for a cycle does not depend on that cycle's outcomes, or on later ones")
{
    rc::prop("whatever they become", [] {
        const std::vector<Cycle> cycles = drawCycles();
        const auto from = *rc::gen::inRange<std::size_t>(0, cycles.size());
        std::vector<Cycle> others = cycles;
        std::ranges::for_each(std::span(others).subspan(from), drawOutcomes);
        const TimeBudget budget = drawBudget();
        const BacktestFeedback feedback = *rc::gen::element(BacktestFeedback::All, BacktestFeedback::Selected);
        Backtest one(someNames(), budget, feedback);
        Backtest other(someNames(), budget, feedback);
        for (std::size_t cycle = 0; cycle <= from; ++cycle) {
            const std::vector<TestId> order = one.play(cycles[cycle]);
            RC_ASSERT(order == other.play(others[cycle]));
            RC_ASSERT(order.size() == cycles[cycle].size());
        }
    });
}

TEST_CASE("no test is forgotten")
{
    rc::prop("whatever its chance and its time", [] {
        std::vector<Estimate> tests(*rc::gen::inRange(1, 40));
        for (Estimate& test : tests) {
            test.chance = std::pow(0.1, *rc::gen::resize(100, rc::gen::inRange(0, 9)));
            test.seconds = std::pow(2, *rc::gen::resize(100, rc::gen::inRange(0, 10)));
        }
        const TimeBudget budget{*rc::gen::element(0.1, 0.25, 0.5)};
        for (int cycle = 0; cycle < 60; ++cycle) {
            const Ranking ranking = rank(tests, budget);
            for (std::size_t test = 0; test < tests.size(); ++test) {
                tests[test].leftOut = ranking.isChosen[test] ? 0 : tests[test].leftOut + 1;
                RC_ASSERT(tests[test].leftOut < ranking.within);
            }
        }
    });
}

TEST_CASE("those that fall due together are spread out, so that the budget holds")
{
    std::vector<Estimate> tests(100, {.chance = 1e-6, .seconds = 1});
    std::fill_n(tests.begin(), 20, Estimate{.chance = 0.9, .seconds = 1});
    for (int cycle = 0; cycle < 110; ++cycle) {
        const Ranking ranking = rank(tests, {0.1});
        REQUIRE(std::count(ranking.isChosen.begin(), ranking.isChosen.end(), true) == 10);
        for (std::size_t test = 0; test < tests.size(); ++test) {
            tests[test].leftOut = ranking.isChosen[test] ? 0 : tests[test].leftOut + 1;
        }
    }
    CHECK(std::ranges::max(tests, {}, &Estimate::leftOut).leftOut < 50);
}

TEST_CASE("among equals, tests that cover different code are chosen")
{
    const std::vector<Estimate> tests(4, {.chance = 0.1, .seconds = 1});
    const std::vector<std::uint32_t> parser{0, 1};
    const std::vector<std::uint32_t> printer{2};
    const std::vector<std::span<const std::uint32_t>> files{parser, parser, parser, printer};
    CHECK(rank(tests, {0.5}).isChosen == std::vector{true, true, false, false});
    CHECK(rank(tests, {0.5}, files).isChosen == std::vector{true, false, false, true});
}

TEST_CASE("what is saved goes on as it would have")
{
    rc::prop("results", [] {
        const Cycle cycle = drawCycles().front();
        RC_ASSERT((unpackResults(packResults(cycle), someTests) == cycle));
        RC_ASSERT(cycle.empty() || !unpackResults(packResults(cycle), cycle.back().test));
    });
    rc::prop("learning", [] {
        FailureLearner unbroken(someNames());
        std::string saved = unbroken.save();
        for (const Cycle& cycle : drawCycles()) {
            FailureLearner restored(someNames());
            RC_ASSERT(restored.restore(saved));
            restored.learn(cycle);
            unbroken.learn(cycle);
            saved = restored.save();
        }
        RC_ASSERT(saved == unbroken.save());
    });
}

TEST_CASE("weights are learned from the project's own failures")
{
    const auto slowOverQuick = [](TestId firstFailing) {
        FailureLearner learner(someNames());
        for (TestId cycle = 0; cycle < 60; ++cycle) {
            Cycle results;
            for (TestId test = 0; test < someTests; ++test) {
                const bool fails = test == firstFailing + cycle % 6;
                results.push_back(
                    {test, fails ? TestVerdict::Failed : TestVerdict::Passed, 0, test < 6 ? 1.0F : 50.0F});
            }
            learner.learn(results);
        }
        return learner.weights().of(Lengthy);
    };
    CHECK(slowOverQuick(0) < Weights().of(Lengthy) - 0.5);
    CHECK(slowOverQuick(6) > slowOverQuick(0) + 1);
}

} // namespace covey
