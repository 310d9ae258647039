#include "core/features/team/member_reports.h"

#include "core/results/suite_run.h"
#include "core/results/team/tally.h"

namespace covey {
namespace {

std::shared_ptr<const Agent> standInFor(const team::Participant& member)
{
    const auto agent = std::make_shared<Agent>();
    agent->name = member.name;
    agent->source.file = member.file;
    return agent;
}

void addTestRun(RunReport& whole, SuiteRun& tests, const RunReport& part)
{
    std::ranges::copy(part.suite->results, std::back_inserter(tests.results));
    std::ranges::copy(part.findings, std::back_inserter(whole.findings));
    whole.counts.steps = tests.results.size();
    whole.seconds += part.seconds;
    whole.stopped |= part.stopped;
    whole.problem = whole.problem ? whole.problem : part.problem;
    settleVerdict(whole);
}

} // namespace

void addSuitePart(RunReport& whole, const RunReport& part)
{
    const auto tests = std::make_shared<SuiteRun>(*whole.suite);
    addTestRun(whole, *tests, part);
    whole.suite = tests;
}

std::vector<RunReport> reportsOfMembers(const team::Cycle& cycle, const Roster& roster,
                                        const std::function<const RunReport*(team::MemberId)>& ownRunOf)
{
    std::vector<RunReport> reports;
    std::vector<std::shared_ptr<SuiteRun>> suites;
    for (team::MemberId id = 0; id < cycle.members.size(); ++id) {
        const team::Participant& member = cycle.members[id];
        const std::shared_ptr<const Agent>& agent = roster.setups[id].agent;
        const RunReport* own = ownRunOf(id);
        const std::optional<Verdict> verdict = team::verdictOf(member.standing);
        if (member.isTest && own != nullptr) {
            // The tests of a suite are next to each other.
            if (reports.empty() || reports.back().agent != agent) {
                suites.push_back(std::make_shared<SuiteRun>());
                reports.push_back({.agent = agent, .strategy = "suite", .suite = suites.back()});
            }
            addTestRun(reports.back(), *suites.back(), *own);
        } else if (!member.isTest && (own != nullptr || verdict == Verdict::OutOfOrder)) {
            RunReport& report = reports.emplace_back(own != nullptr ? *own : RunReport{.agent = standInFor(member)});
            if (verdict == Verdict::OutOfOrder && !report.problem) {
                report.problem = {.message = message("%1", member.standing.why), .file = member.file};
                settleVerdict(report);
            }
        }
    }
    for (const std::shared_ptr<SuiteRun>& suite : suites) {
        std::vector<std::string> names;
        for (const SuiteResult& outcome : suite->results) {
            names.push_back(outcome.result.test);
        }
        suite->planned = std::make_shared<std::vector<std::string>>(std::move(names));
    }
    return reports;
}

} // namespace covey
