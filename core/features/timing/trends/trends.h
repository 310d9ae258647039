#pragma once

#include "core/base/problem.h"
#include "core/features/timing/trends/trend_judge.h"

namespace covey {

inline constexpr std::size_t trendRunLimit = 2000;

/// Adds to the totals, and not to the list.
void countTrend(Trends& all, const Trend& trend);

/// In the same order. The series of one agent or one tool stand together, and are judged together.
std::vector<Trend> judgeTrends(std::vector<TimeSeries> series);

/// Of all agents, benchmarks and tests, or of the one of that name.
Result<Trends> readTrends(const std::string& historyPath, const std::optional<std::string>& name);

bool isWorseTrend(const Trend& one, const Trend& other);

} // namespace covey
