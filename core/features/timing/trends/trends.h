#pragma once

#include "core/features/timing/trends/trend_judge.h"

namespace covey {

inline constexpr std::size_t trendRunLimit = 2000;

/// What the history's times say.
struct Trends {
    /// Worst first. Of the tests, only those that changed and those asked for.
    std::vector<Trend> trends;
    /// All that were looked at, and those of them that are too short to judge.
    std::size_t series = 0;
    std::size_t tooShort = 0;
    std::size_t longest = 0;
    Verdict verdict = Verdict::Passed;
    Message why;

    void count(const Trend& trend);
};

/// In the same order. The series of one agent or one tool stand together, and are judged together.
std::vector<Trend> judgeTrends(std::vector<TimeSeries> series);

/// Of all agents, benchmarks and tests, or of the one of that name.
Result<Trends> readTrends(const std::string& historyPath, const std::optional<std::string>& name);

bool isWorseTrend(const Trend& one, const Trend& other);

} // namespace covey
