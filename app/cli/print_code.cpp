#include "app/cli/print_code.h"

#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/model/code/code_goals.h"

#include <fmt/format.h>

namespace covey {

std::string shareCell(std::uint64_t hit, std::uint64_t found)
{
    // Rounded down, so that 100% means all.
    return found == 0 ? "-" : fmt::format("{:>3}%  {} of {}", hit * 100 / found, grouped(hit), grouped(found));
}

void printCodeTable(const CodeCoverage& coverage, const std::string& folder)
{
    if (coverage.files.empty()) {
        return;
    }
    constexpr std::size_t missedWidth = 40;
    auto rows = headings({"file", "lines", "branches", "never ran"});
    const auto addRow = [&](const std::string& name, const CodeTotals& totals, const std::string& missed) {
        rows.push_back({name, shareCell(totals.linesHit, totals.linesFound),
                        shareCell(totals.branchesHit, totals.branchesFound), missed});
    };
    for (const FileCoverage& file : coverage.files) {
        std::vector<std::string> missed;
        for (const auto& [first, last] : missedStretches(file)) {
            missed.push_back(last > first ? fmt::format("{}-{}", first, last) : std::to_string(first));
        }
        addRow(printable(shortPath(file.path, folder)), file.totals(), elide(join(missed, ", "), missedWidth));
    }
    if (coverage.files.size() > 1) {
        addRow(styled("in all", Style::Bold), coverage.totals(), "");
    }
    printLine();
    printTable(rows, "  ");
}

} // namespace covey
