#include "core/features/export/export_results.h"

#include "core/features/export/export_runs.h"
#include "core/history/test_store.h"
#include "core/results/unknown_time.h"

#include <fmt/format.h>

#include <set>

namespace covey {

Result<std::uint64_t> exportResults(const std::string& historyPath, const std::function<void(std::string_view)>& write)
{
    std::set<std::string> labels;
    const auto writeAll = [&](TestReader& history) {
        std::vector<std::string> cells = history.tests().names;
        std::ranges::transform(cells, cells.begin(), csvText);
        write("cycle,test,duration_s,verdict,commit\r\n");
        history.eachCycle({}, [&](const StoredCycle& cycle) {
            std::string label = cycle.name();
            while (!labels.insert(label).second) {
                label += fmt::format(" ({})", cycle.id);
            }
            const std::string first = csvText(label);
            const std::string last = csvText(cycle.origin.commit);
            std::string rows;
            for (const StoredResult& result : cycle.results) {
                rows += fmt::format("{},{},{},{},{}\r\n", first, cells[result.test],
                                    isUnknownTime(result.seconds) ? "" : fmt::to_string(result.seconds),
                                    testVerdictName(result.verdict), last);
            }
            write(rows);
            return true;
        });
    };
    return TestStore::open(historyPath).and_then([&](TestStore store) { return store.read(writeAll); }).map([&] {
        return std::uint64_t{labels.size()};
    });
}

} // namespace covey
