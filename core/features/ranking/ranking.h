#pragma once

#include "core/features/ranking/learner.h"

namespace covey {

/// The time that a selection may take.
struct TimeBudget {
    /// Seconds, or a share from 0 to 1 of what all the tests take.
    double amount = 0.5;
    bool isShare = true;
    /// Every test runs at least once in so many cycles. By default, five times as many as it takes to fit them all.
    std::optional<std::uint32_t> within;

    bool isEverything() const { return isShare && amount >= 1; }
    double secondsOf(double totalSeconds) const { return isShare ? amount * totalSeconds : amount; }
    std::uint32_t withinOf(double totalSeconds) const;
};

/// Tests in the order to try them. They are named by their place among the estimates.
struct Ranking {
    std::vector<std::size_t> order;
    /// These are by estimate. A due test is chosen so that none waits too long; a favoured one is due, and would not
    /// have been chosen otherwise.
    std::vector<bool> isChosen;
    std::vector<bool> isDue;
    std::vector<bool> isFavoured;
    /// Where no test has a known time, each counts as one second.
    std::vector<double> seconds;
    double budgetSeconds = 0;
    std::uint32_t within = 0;
};

/// For each estimate, the numbers of the files that its test executes, if those are known.
using FilesReached = std::span<const std::span<const std::uint32_t>>;

/// Buys the most chance of failing that the budget allows, and puts the likeliest failures first. Of equals, the
/// earlier estimate goes first.
Ranking rank(std::span<const Estimate> estimates, const TimeBudget& budget, FilesReached files = {});

} // namespace covey
