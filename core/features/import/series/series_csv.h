#pragma once

#include "core/base/problem.h"

#include <optional>

namespace covey {

struct CsvSeries {
    /// Its column's heading, if there is one.
    std::string name;
    std::vector<double> values;
    /// Each value's place among the rows of data, from 0. A row whose cell is empty or says "n/a" has no value.
    std::vector<std::size_t> rows;
    std::size_t rowsWithoutValue = 0;
    /// From a column named `commit`; empty if there is none.
    std::vector<std::string> commits;
};

/// Reads the named column, or else the one headed `value`, or else the only one of numbers. It takes commas,
/// semicolons or tabs, decimal commas, empty rows, titles above the header, units below it, and totals at the end.
/// Problems have a line.
Result<CsvSeries> readSeriesCsv(std::string_view bytes, const std::optional<std::string>& column = {});

} // namespace covey
