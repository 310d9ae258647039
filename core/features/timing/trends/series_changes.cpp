#include "core/features/timing/trends/series_changes.h"

#include "core/base/files.h"
#include "core/features/import/series/series_csv.h"

#include <algorithm>
#include <functional>

namespace covey {
namespace {

std::vector<SeriesChange> changesInSeries(std::span<const double> values)
{
    const std::vector<ChangePoint> steps = findSteps(values);
    std::vector<SeriesChange> changes = withCreeps(values, steps);
    std::erase_if(changes, std::not_fn(&SeriesChange::isCreep));
    for (const ChangePoint& step : steps) {
        changes.push_back({step, step.index});
    }
    std::ranges::sort(changes, {}, &SeriesChange::index);
    return changes;
}

} // namespace

Result<SeriesReport> findChangesInFile(const std::string& path, const std::optional<std::string>& column)
{
    Result<CsvSeries> read = readFile(path, std::size_t{64} << 20).and_then([&](const std::string& text) {
        return readSeriesCsv(text, column);
    });
    if (!read) {
        read.error().file = path;
        return fail(read.error());
    }
    read->commits.resize(read->values.size());
    SeriesReport report{read->values.size(), read->rowsWithoutValue, !read->commits[0].empty()};
    for (const SeriesChange& found : changesInSeries(read->values)) {
        RowChange change{found, read->commits[found.index - 1], read->commits[found.last]};
        change.index = read->rows[found.index];
        change.last = read->rows[found.last];
        report.changes.push_back(std::move(change));
    }
    if (report.changes.empty() && report.points < leastTrendPoints) {
        report.why = message("the series has %1 of the %2 values that it takes to judge; add more", report.points,
                             leastTrendPoints);
    }
    return report;
}

} // namespace covey
