#pragma once

#include "core/base/problem.h"
#include "core/base/statistics/time_changes.h"

namespace covey {

/// A change in a series from a file. `index` and `last` count the file's rows, with those that have no value.
struct RowChange : SeriesChange {
    std::string commitBefore;
    std::string commitAfter;
};

/// Whether a rise is good or bad is not known of such a series, so it neither passes nor fails.
struct SeriesReport {
    std::size_t points = 0;
    std::size_t rowsWithoutValue = 0;
    bool hasCommits = false;
    /// In order: each gradual change, and each step, even one within a gradual change.
    std::vector<RowChange> changes;
    /// Why it is inconclusive; empty if it is not.
    Message why;
};

/// Of one column of a CSV file.
Result<SeriesReport> findChangesInFile(const std::string& path, const std::optional<std::string>& column);

} // namespace covey
