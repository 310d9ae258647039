#pragma once

#include "core/features/select/run_selection.h"

namespace covey {

/// The first of the selected tests with their reasons, and the totals.
void printSelection(const Selection& selection);
void printSelectionJson(const Selection& selection, const BatchReport* outcome = nullptr);
/// As `--format` asks.
Result<> printArguments(const Selection& selection, const SelectionPool& pool, const std::string& format);
/// If the budget could not be kept, or means little.
void warnOfBudget(const Selection& selection, const TimeBudget& budget);
/// Each run, and then the verdict on them all.
void printOutcome(const BatchReport& outcome);

} // namespace covey
