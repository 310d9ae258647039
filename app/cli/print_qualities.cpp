#include "app/cli/print_run.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/model/step/quality.h"
#include "core/results/episode_details.h"
#include "core/results/quality_report.h"

#include <fmt/format.h>

namespace covey {
namespace {

constexpr std::size_t shownOfFront = 10;

std::string measureText(double value)
{
    return fmt::format("{:.8g}", value);
}

void printFront(const QualityReport& quality)
{
    auto rows = headings({"evaluation"});
    for (const Goal* goal : quality.goals) {
        rows[0].push_back(styled(printable(elide(goal->expression.front().source, 30)), Style::Faint));
    }
    const std::size_t size = quality.front.size();
    const std::size_t shown = std::min(size, shownOfFront);
    for (std::size_t index = 0; index < shown; ++index) {
        const Specimen& specimen = quality.front[index * (size - 1) / (shown - 1)];
        rows.push_back({grouped(specimen.evaluation)});
        std::ranges::transform(specimen.values, std::back_inserter(rows.back()), measureText);
    }
    printLine(fmt::format("\n  Pareto front, {} of {}", shown, counted(size, "test")));
    printTable(rows, "    ");
}

} // namespace

void printQualities(const RunReport& report)
{
    if (!report.quality) {
        return;
    }
    const QualityReport& quality = *report.quality;
    std::vector<std::vector<std::string>> rows;
    for (std::size_t index = 0; const Goal* goal : quality.goals) {
        const std::optional<Specimen>& best = quality.best[index];
        const bool isFine = best && !isBeyondLimit(*goal, best->values[index]);
        rows.push_back({isFine ? styled("✓", Style::Good) : styled("✗", Style::Warning),
                        std::string(goalTypeName(goal->type)), printable(elide(goal->expression.front().source, 60)),
                        best ? styled(measureText(best->values[index]), Style::Bold) : "never measured",
                        styled((best ? "in episode " + grouped(best->evaluation) : "")
                                   + (goal->failBeyond ? ", limit " + measureText(*goal->failBeyond) : ""),
                               Style::Faint)});
        ++index;
    }
    printTable(rows, "  ");
    const std::optional<Specimen>& hardest = quality.best[quality.leadingGoal];
    if (report.strategy != strategyName(StrategyKind::Evolve) || !report.findings.empty() || !hardest) {
        return;
    }
    if (quality.front.size() > 1) {
        printFront(quality);
    }
    printLine("\n  The hardest test");
    printSteps(*report.agent, detailsOf(*report.agent, *hardest->events));
}

} // namespace covey
