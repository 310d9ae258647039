#include "core/features/select/run_selection.h"

#include "core/base/text.h"
#include "core/features/ranking/test_history.h"
#include "core/features/run/run_agent.h"

#include <QDateTime>
#include <QRandomGenerator>

#include <unordered_map>

namespace covey {
namespace {

constexpr double shortestAgentSeconds = 0.1;
constexpr double shortestFirstRunSeconds = 1;

bool checkedSomething(const RunReport& report)
{
    return !report.suite || report.suite->count(TestVerdict::Skipped) < report.suite->results.size();
}

class SelectionPlayer {
public:
    SelectionPlayer(const Selection& selection, const Lineup& lineup, const SelectionRun& run, RunObserver& observer,
                    RunControl& control)
        : m_selection(selection)
        , m_lineup(lineup)
        , m_run(run)
        , m_observer(observer)
        , m_control(control)
        , m_cycleLabel(run.cycleLabel)
    {
        if (m_cycleLabel.empty() && lineup.suites().size() > 1) {
            // One label makes one cycle of them.
            m_cycleLabel = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
        }
    }

    SelectionOutcome play() &&
    {
        const std::vector<std::vector<std::string>> parts = shareOutTests();
        for (std::size_t suite = 0; suite < parts.size(); ++suite) {
            runPart(m_lineup.suites()[suite], parts[suite]);
        }
        for (const TestCase& test : m_selection.selected) {
            if (test.isAgent) {
                runAgentsOf(test);
            }
        }
        const Verdict ofRuns = worstVerdict(m_reports);
        const SelectionVerdict own = judge(ofRuns);
        const bool isOutweighed = own.verdict < ofRuns && own.verdict != Verdict::OutOfOrder;
        return {{worstOf(own.verdict, ofRuns), isOutweighed ? Message() : own.why}, std::move(m_reports)};
    }

private:
    /// By suite, in the selection's order.
    std::vector<std::vector<std::string>> shareOutTests()
    {
        const std::vector<LineupSuite>& suites = m_lineup.suites();
        std::unordered_multimap<std::string_view, std::pair<std::size_t, const std::string*>> owners;
        for (std::size_t index = 0; const LineupSuite& suite : suites) {
            for (const std::string& test : suite.listing ? suite.listing->tests : std::span<const std::string>()) {
                owners.emplace(suite.nameOf(test), std::pair(index, &test));
            }
            ++index;
        }
        std::vector<std::vector<std::string>> parts(suites.size());
        for (const TestCase& test : m_selection.selected) {
            if (!test.isAgent && !owners.contains(test.name)) {
                m_homeless.push_back(test.name);
            }
            for (auto [owner, end] = owners.equal_range(test.name); owner != end && !test.isAgent; ++owner) {
                parts[owner->second.first].push_back(*owner->second.second);
            }
        }
        return parts;
    }

    bool isOver() const
    {
        return m_control.isStopped()
            || (m_run.stopAtFailure && !m_reports.empty() && m_reports.back().verdict >= Verdict::OutOfOrder);
    }

    void runPart(const LineupSuite& suite, const std::vector<std::string>& tests)
    {
        // One that has no test to give, or cannot be listed, says so in a report.
        if (isOver() || (tests.empty() && suite.listing && !suite.listing->tests.empty())) {
            return;
        }
        RunReport& report = m_reports.emplace_back(suite.session->runLast({.tests = tests,
                                                                           .mayRegroup = true,
                                                                           .stopAtFailure = m_run.stopAtFailure,
                                                                           .historyPath = m_run.historyPath,
                                                                           .cycleLabel = m_cycleLabel,
                                                                           .aliases = suite.aliases},
                                                                          m_observer));
        if (report.suite->cycle && m_run.changedFiles && !m_run.changedFiles->empty()) {
            if (const Result<> noted = noteChange(m_run.historyPath, *report.suite->cycle, *m_run.changedFiles);
                !noted) {
                report.warnings.push_back(noted.error().message);
            }
        }
    }

    void runAgentsOf(const TestCase& test)
    {
        for (auto [agent, end] = m_lineup.agents().equal_range(test.name); agent != end && !isOver(); ++agent) {
            RunOptions limits;
            limits.explore.seconds
                = std::max(test.seconds, test.isNew ? shortestFirstRunSeconds : shortestAgentSeconds);
            limits.explore.seed = QRandomGenerator::global()->generate();
            m_reports.push_back(runAgent(agent->second, limits, m_run.historyPath, m_observer, m_control));
        }
    }

    /// What no single run shows.
    SelectionVerdict judge(Verdict ofRuns) const
    {
        if (!m_lineup.problems().empty()) {
            return {Verdict::OutOfOrder, message("an agent could not run: %1", m_lineup.problems().front().text())};
        }
        if (m_control.isStopped()) {
            return {Verdict::Stopped};
        }
        if (!m_homeless.empty()) {
            return {Verdict::Inconclusive,
                    message("no suite has %n of the selected test(s): %1", m_homeless.size(),
                            elide(toValidUtf8(join(m_homeless, ", ")), 200))};
        }
        if (ofRuns != Verdict::Passed || std::ranges::any_of(m_reports, checkedSomething)) {
            return {};
        }
        return m_reports.empty() ? judgeEmptySelection(m_selection, m_run.changedFiles)
                                 : SelectionVerdict{Verdict::Inconclusive,
                                                    message("each of the selected tests was skipped, so nothing was "
                                                            "checked; raise the budget")};
    }

    const Selection& m_selection;
    const Lineup& m_lineup;
    const SelectionRun& m_run;
    RunObserver& m_observer;
    RunControl& m_control;
    std::string m_cycleLabel;
    std::vector<std::string> m_homeless;
    std::vector<RunReport> m_reports;
};

} // namespace

SelectionOutcome runSelection(const Selection& selection, const Lineup& lineup, const SelectionRun& run,
                              RunObserver& observer, RunControl& control)
{
    SelectionOutcome outcome = SelectionPlayer(selection, lineup, run, observer, control).play();
    if (const auto first = std::ranges::find(outcome.reports, Verdict::Inconclusive, &RunReport::verdict);
        outcome.verdict == Verdict::Inconclusive && outcome.why.empty() && first != outcome.reports.end()) {
        outcome.why = message("%1: %2", first->agent->name, first->why);
    }
    return outcome;
}

} // namespace covey
