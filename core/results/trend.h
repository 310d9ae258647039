#pragma once

#include "core/base/message.h"
#include "core/base/statistics/time_changes.h"
#include "core/base/verdict.h"
#include "core/results/time_series.h"

namespace covey {

struct TimeChange : SeriesChange {
    /// The machine's own speed changed in the same way, by at least half as much.
    bool byMachine = false;
    /// A run from here on is a baseline.
    bool accepted = false;
    /// The last run alone is slower, and not by so much that it could not be a spike.
    bool unconfirmed = false;

    bool isOpen() const { return !accepted && !byMachine; }
};

struct Trend {
    TimeSeries series;
    std::vector<TimeChange> changes;
    /// How many times slower it still is through confirmed changes that are neither accepted nor the machine's.
    double slowdown = 1;
    /// Passed, Failed or Inconclusive.
    Verdict verdict = Verdict::Passed;
    Message why;

    /// It is inconclusive because only its latest time disagrees with the rest.
    bool awaitsConfirmation() const
    {
        return verdict == Verdict::Inconclusive && !changes.empty() && (slowdown > 1 || changes.back().unconfirmed);
    }
};

/// The verdict on the history's times.
struct Trends {
    /// Worst first. Of the tests, only those that changed and those asked for.
    std::vector<Trend> trends;
    /// All that were looked at, and those of them that are too short to judge.
    std::size_t series = 0;
    std::size_t tooShort = 0;
    std::size_t longest = 0;
    Verdict verdict = Verdict::Passed;
    Message why;
};

} // namespace covey
