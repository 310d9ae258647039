#pragma once

#include "core/base/problem.h"
#include "core/features/ranking/backtest.h"
#include "core/results/stored_cycle.h"

namespace covey {

/// Given each cycle with the names of its tests in the order chosen. Returning false ends the backtest there.
using OrderTaker = std::function<bool(const StoredCycle& cycle, std::span<const std::string_view> order)>;

/// Backtests on a history's cycles, or on its agents' runs if it has none. `mostResults` takes only the newest cycles.
Result<BacktestScore> backtestHistory(const std::string& historyPath, const TimeBudget& budget,
                                      BacktestFeedback feedback, const OrderTaker& take,
                                      std::uint64_t mostResults = UINT64_MAX);

} // namespace covey
