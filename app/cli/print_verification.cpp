#include "app/cli/print_verification.h"

#include "app/cli/print_run.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/model/agent/confinement.h"

#include <fmt/format.h>

#include <cmath>

namespace covey {
namespace {

constexpr std::size_t shownSkipped = 8;

std::string searchVerdictWords(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Passed: return styled(searchVerdictName(verdict), Style::Good);
    case Verdict::Failed: return styled(searchVerdictName(verdict), Style::Bad);
    default: return styled(verdictText(verdict), Style::Warning);
    }
}

void printCaveat(const Message& caveat)
{
    if (!caveat.empty()) {
        printLine("  " + styled(caveat.text(), Style::Warning));
    }
}

std::string wayText(const Trace& way)
{
    std::vector<std::string> names(way.steps.size());
    std::ranges::transform(way.steps, names.begin(), &TraceStep::command);
    return counted(names.size(), "step") + (names.empty() ? "" : ": " + printable(elide(join(names, ", "), 100)));
}

std::string pathsText(double paths)
{
    if (std::isinf(paths)) {
        return "without end";
    }
    return paths <= 0x1p53 ? grouped(static_cast<std::uint64_t>(paths)) : fmt::format("{:.4g}", paths);
}

void printDiscoveries(const Verification& verification)
{
    const Agent& agent = *verification.agent;
    const SearchStatistics& statistics = verification.statistics;
    const std::string mark = styled("!", Style::Warning);
    std::vector<std::vector<std::string>> rows;
    for (std::size_t index = 0; index < agent.goals.size(); ++index) {
        const std::optional<bool> reachable = verification.canReach(index);
        if (agent.goals[index].type != Goal::Type::Reach) {
            continue;
        }
        const auto add = [&](const std::string& sign, const std::string& words) {
            rows.push_back({sign, "reach",
                            printable(sourceOf(agent.goals[index].expression)) + "  " + styled(words, Style::Faint)});
        };
        if (reachable == true) {
            add(styled("✓", Style::Good), "in " + wayText(*statistics.witnesses[index]));
        } else if (reachable == false) {
            add(styled("✗", Style::Warning), "cannot be reached");
        } else if (verification.findings.empty()) {
            add(styled("?", Style::Warning), "was not reached");
        }
    }
    if (statistics.wayToDeadEnd) {
        rows.push_back({mark, "dead ends",
                        grouped(statistics.deadEnds)
                            + styled("  the nearest after " + wayText(*statistics.wayToDeadEnd), Style::Faint)});
    }
    if (const std::vector<std::string> names = verification.neverEnabled();
        !names.empty() && verification.findings.empty()) {
        rows.push_back({mark, "never enabled", printable(elide(join(names, ", "), 200))});
    }
    if (verification.paths) {
        rows.push_back({"", "paths", pathsText(*verification.paths)});
    }
    printTable(rows, "  ");
}

void printSkipped(const Verification& verification)
{
    const std::vector<Line>& skipped = verification.skipped;
    std::vector<std::vector<std::string>> rows;
    for (const Line& line : std::span(skipped).first(std::min(skipped.size(), shownSkipped))) {
        rows.push_back(
            {styled(fmt::format("line {}", located({.span = line.place}, "", verification.agent->source.text).line),
                    Style::Faint),
             printable(elide(line.source, 100))});
    }
    if (skipped.size() > shownSkipped) {
        rows.push_back({styled("…", Style::Faint),
                        styled(grouped(skipped.size() - shownSkipped) + " more; --json has them all", Style::Faint)});
    }
    if (!rows.empty()) {
        printLine("\n  Not checked, since they need the target");
        printTable(rows, "    ");
    }
}

void printCounterexample(const std::shared_ptr<const Agent>& agent, const Finding& finding)
{
    printFinding({.agent = agent, .strategy = "replay"}, finding);
    if (finding.replays > 0 && !finding.reproducible()) {
        printLine(styled(fmt::format("  It is not reproducible: it failed in {} of {}.", finding.repeats,
                                     counted(finding.replays, "fresh replay")),
                         Style::Warning));
    }
}

std::string issueNumbers(const std::vector<std::size_t>& issues)
{
    std::vector<std::string> numbers(issues.size());
    std::ranges::transform(issues, numbers.begin(), [](std::size_t index) { return fmt::format("#{}", index + 1); });
    return join(numbers, " ");
}

std::vector<std::string> checkRow(const Bridge& bridge, BridgeCheck check)
{
    const std::optional<Verification>& search = bridge.search(check);
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < bridge.issues.size(); ++index) {
        if (bridge.issues[index].in(check)) {
            found.push_back(index);
        }
    }
    const std::string title = styled(titleOf(check).text(), Style::Bold);
    if (!search && check != BridgeCheck::Tests) {
        return {title, styled("not made", Style::Warning)};
    }
    const Verdict verdict = bridge.verdictOf(check);
    std::string outcome = verdict <= Verdict::Bounded ? styled("no issue", Style::Good) : searchVerdictWords(verdict);
    if (!found.empty()) {
        outcome = styled(issueNumbers(found), Style::Bad);
    }
    std::string effort = fmt::format("{}, seed {}", counted(bridge.tests.counts.steps, "step"), bridge.tests.seed);
    if (search) {
        effort = statisticsText(search->statistics) + (search->statistics.bound == Bound::None ? ", complete" : "");
    }
    return {title, outcome, styled(effort, Style::Faint)};
}

} // namespace

std::string statisticsText(const SearchStatistics& statistics)
{
    return fmt::format("{}, {}, depth {}", counted(statistics.states, "state"),
                       counted(statistics.transitions, "transition"), grouped(statistics.depth));
}

void printVerification(const Verification& verification)
{
    printLine(fmt::format("{} {} on the {}  {}, {:.2f} s", styled(printable(verification.agent->name), Style::Bold),
                          searchVerdictWords(verification.verdict()),
                          verification.subject == Subject::Model ? "model" : "target",
                          statisticsText(verification.statistics), verification.seconds));
    const Message why = verification.why();
    printCaveat(why);
    if (const Bound bound = verification.statistics.bound; bound != Bound::None && bound != Bound::Failure) {
        printCaveat(why.empty() ? verification.boundWords() : Message());
        if (const std::optional<Message> advice = adviceOn(verification.statistics)) {
            printLine("  " + advice->text());
        }
    }
    printCaveat(verification.findings.empty() ? verification.assumption() : Message());
    printCaveat(!verification.findings.empty() && isConfined(*verification.agent) ? confinementNote() : Message());
    if (!verification.problem) {
        printDiscoveries(verification);
    }
    for (const Finding& finding : verification.findings) {
        printCounterexample(verification.agent, finding);
    }
    printSkipped(verification);
}

void printBridge(const Bridge& bridge)
{
    printLine(fmt::format("{} {}  {}, scope {}\n", styled(printable(bridge.agent->name), Style::Bold),
                          searchVerdictWords(bridge.verdict()), counted(bridge.issues.size(), "issue"),
                          counted(bridge.depth, "step")));
    std::vector<std::vector<std::string>> rows;
    for (std::size_t check = 0; check < bridgeChecks; ++check) {
        rows.push_back(checkRow(bridge, static_cast<BridgeCheck>(check)));
        for (const Conclusion& conclusion :
             check < bridge.comparisons.size() ? bridge.comparisons[check] : std::vector<Conclusion>()) {
            rows.push_back({styled("  ↕ " + conclusion.headline().text(),
                                   conclusion.issues.empty() ? Style::Faint : Style::Warning),
                            issueNumbers(conclusion.issues), conclusion.advice().text()});
        }
    }
    printTable(rows, "  ");
    if (const Message why = bridge.why(); !why.empty()) {
        printLine("\n  " + styled(why.text(), Style::Warning));
    } else if (const std::optional<Verification>& whole = bridge.search(BridgeCheck::WholeModel);
               whole && whole->statistics.bound != Bound::None) {
        printLine(
            "\n  "
            + styled(titleOf(BridgeCheck::WholeModel).text() + ": " + whole->boundWords().text(), Style::Warning));
    }
    if (bridge.noModel) {
        printLine("\n  " + styled(printable(bridge.noModel->text()), Style::Warning));
    }
    for (std::size_t number = 0; const BridgeIssue& issue : bridge.issues) {
        printLine(styled(fmt::format("\n#{}", ++number), Style::Bold)
                  + styled("  " + titleOf(issue.clearest()).text(), Style::Faint));
        printCounterexample(bridge.agent, *issue.in(issue.clearest()));
    }
}

} // namespace covey
