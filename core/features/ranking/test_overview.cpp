#include "core/features/ranking/test_overview.h"

#include "core/features/ranking/learning.h"
#include "core/history/test_store.h"

#include <algorithm>

namespace covey {
namespace {

constexpr std::uint64_t overviewCycles = 1000;
constexpr std::uint64_t overviewResults = 2'000'000;
constexpr std::size_t overviewMessages = 20'000;

void markSlow(std::vector<TestSummary>& tests)
{
    std::ranges::stable_sort(tests, std::greater(), &TestSummary::seconds);
    double total = 0;
    for (const TestSummary& test : tests) {
        total += test.seconds;
    }
    for (double slower = 0; TestSummary & test : tests) {
        test.isSlow = slower < total / 2 && test.seconds >= 2 * total / static_cast<double>(tests.size());
        slower += test.seconds;
    }
}

void addSummaries(TestOverview& overview, const FailureLearner& learner, bool isAgents)
{
    std::vector<TestSummary> tests;
    for (TestId id = 0; id < learner.names().size(); ++id) {
        const TestRecord& record = learner.record(id);
        const std::uint32_t leftOut = learner.cycles() - record.lastRun;
        if (record.lastSeen > 0) {
            tests.push_back({.name = learner.names()[id],
                             .isAgent = isAgents,
                             .id = id,
                             .runs = record.runs,
                             .failures = record.failures,
                             .seconds = record.seconds,
                             .leftOut = leftOut,
                             .isFailing = record.streak > 0,
                             .isFlaky = record.isFlaky(),
                             .isForgotten = leftOut >= forgottenCycles});
        }
    }
    markSlow(tests);
    const auto lastFailure = [&](const TestSummary& test) { return learner.record(test.id).lastFailure; };
    std::sort(tests.begin(), tests.end(), [&](const TestSummary& one, const TestSummary& other) {
        return lastFailure(one) != lastFailure(other) ? lastFailure(one) > lastFailure(other) : one.name < other.name;
    });
    std::ranges::move(tests, std::back_inserter(overview.tests));
}

} // namespace

std::string TestOverview::messageOf(const TestSummary& test, const StoredCycle& cycle) const
{
    const auto found = messages.find({cycle.id, test.id});
    return test.isAgent || found == messages.end() ? "" : found->second;
}

Result<TestOverview> readTestOverview(const std::string& historyPath)
{
    TestOverview overview;
    const auto read = [&](TestReader& history) {
        overview.allCycles = history.countCycles();
        overview.messages = history.messages(overviewMessages);
        history.eachCycle(history.placeBeforeNewest(overviewCycles, overviewResults), [&](StoredCycle& cycle) {
            overview.cycles.push_back(std::move(cycle));
            return true;
        });
        addSummaries(overview, recallLearner(history, history.tests().names), false);
        AgentCycles runs = readAgentCycles(history);
        addSummaries(overview, learnerOf(std::move(runs.agents.names), runs.cycles), true);
        overview.agentCycles = std::move(runs.cycles);
    };
    return TestStore::open(historyPath).and_then([&](TestStore store) { return store.read(read); }).map([&] {
        return std::move(overview);
    });
}

} // namespace covey
