#include "core/features/ranking/past_selection.h"

#include "core/features/ranking/learning.h"
#include <algorithm>

namespace covey {

Result<BacktestScore> backtestHistory(const std::string& historyPath, const TimeBudget& budget,
                                      BacktestFeedback feedback, const OrderTaker& take, std::uint64_t mostResults)
{
    std::optional<Backtest> backtest;
    const auto play = [&](const StoredCycle& cycle) {
        const std::vector<TestId> order = backtest->play(cycle.results);
        std::vector<std::string_view> names(order.size());
        std::ranges::transform(order, names.begin(),
                               [&](TestId test) { return std::string_view(backtest->names()[test]); });
        return take(cycle, names);
    };
    const auto playAll = [&](TestReader& history) {
        if (history.countCycles() > 0) {
            backtest.emplace(history.tests().names, budget, feedback);
            return history.eachCycle(history.placeBeforeNewest(UINT64_MAX, mostResults), play);
        }
        AgentCycles runs = readAgentCycles(history);
        backtest.emplace(std::move(runs.agents.names), budget, feedback);
        std::ranges::find_if_not(runs.cycles, play);
    };
    return TestStore::open(historyPath).and_then([&](TestStore store) { return store.read(playAll); }).map([&] {
        return backtest->score();
    });
}

} // namespace covey
