#include "core/features/team/run_team.h"

#include "core/base/stopwatch.h"
#include "core/features/team/job_runner.h"
#include "core/features/team/member_reports.h"
#include "core/features/team/propose.h"
#include "core/features/workspace/load_agent.h"
#include "core/history/team_store.h"
#include "core/model/code/measured_code.h"
#include "core/runtime/inputs/input_list.h"

#include <QDateTime>

namespace covey {
namespace {

/// How long a stop or a deadline may go unnoticed.
constexpr double teamTickSeconds = 0.05;

void catchUp(team::Cycle& cycle, const team::Team& team)
{
    for (const team::Event& event : std::span(team.events()).subspan(cycle.events.size())) {
        cycle.events.push_back(event);
        cycle.members[event.member].standing = team.standing(event.member);
    }
    cycle.spent = team.spent();
}

void completeParticipants(team::Cycle& cycle, const Roster& roster, const team::Team& team, const JobRunner& jobs)
{
    for (team::MemberId id = 0; id < cycle.members.size(); ++id) {
        team::Participant& member = cycle.members[id];
        const RunReport* report = jobs.reportOf(id);
        member.standing = team.standing(id);
        if (report != nullptr) {
            member.run = report->runId;
            member.touches = team.members()[id].touches;
            member.purposes = roster.namer.purposesOf(*report->agent, member.touches.value_or(team::Topics()));
        }
        if (member.standing.state == team::LifeState::OutOfOrder) {
            member.proposals = proposeEdits(cycle, id, report);
        }
    }
}

void addInputs(team::Cycle& cycle, const Roster& roster, const JobRunner& jobs, const TeamOptions& options)
{
    std::vector<WatchedRun> runs(cycle.members.size());
    for (team::MemberId id = 0; id < runs.size(); ++id) {
        if (const Accesses* accesses = jobs.accessesOf(id)) {
            const MemberSetup& setup = roster.setups[id];
            const std::shared_ptr<const MeasuredCode>& code = jobs.reportOf(id)->code;
            runs[id] = {.accesses = accesses,
                        .coverage = code ? &code->coverage : nullptr,
                        .agentDigest = digestOfAgent(setup.agent->source),
                        .caps = setup.isTest() ? std::nullopt : std::optional(RunCaps{options.steps, options.seconds}),
                        .pythonTest = setup.sharesProcess ? setup.test : ""};
        }
    }
    InputList list({workspaceOf(options.folder), options.historyPath.value_or("")}, roster.assembled);
    for (std::size_t id = 0; std::optional<team::InputIds> & inputs : list.add(runs)) {
        cycle.members[id++].inputs = std::move(inputs);
    }
    for (team::MemberId id = 0; id < runs.size(); ++id) {
        team::Participant& member = cycle.members[id];
        const std::vector<team::Input>& current = roster.setups[id].currentInputs;
        if (!current.empty() && member.touches && member.standing.ending == Verdict::Passed) {
            member.inputs = list.keep(current);
        }
    }
    cycle.inputs = std::move(list).take();
}

} // namespace

Result<TeamReport> runTeam(const TeamOptions& options, const TeamObserver& observer, RunControl& control)
{
    Result<Roster> roster = assembleTeam(options, control);
    if (!roster) {
        return fail(roster.error());
    }
    TeamReport report{{.problems = roster->problems}};
    team::Cycle& cycle = report.cycle;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    cycle.started = now.toMSecsSinceEpoch();
    cycle.budget = roster->settings.budget;
    cycle.shard = options.shard;
    cycle.interaction = options.interaction;
    cycle.changedFiles = options.changedFiles;
    cycle.members = roster->participants;

    const Stopwatch clock;
    JobRunner jobs(*roster, options, "team " + now.toString(Qt::ISODateWithMs).toStdString());
    team::Team team(roster->members, roster->settings, jobs);
    while (true) {
        if (control.isStopped() && !std::exchange(cycle.wasStopped, true)) {
            team.stop();
        }
        team.proceed();
        cycle.seconds = clock.seconds();
        if (team.events().size() > cycle.events.size()) {
            catchUp(cycle, team);
            observer(cycle);
        }
        if (team.isOver()) {
            break;
        }
        const auto ended = jobs.await(teamTickSeconds);
        team.advance(clock.seconds());
        if (ended) {
            team.finish(ended->first, ended->second);
        }
    }
    completeParticipants(cycle, *roster, team, jobs);
    for (const team::MemberId id : jobs.close()) {
        cycle.members[id].standing.ending = Verdict::Failed;
        cycle.members[id].standing.faults.push_back(jobs.reportOf(id)->findings.back().failure.message);
    }
    addInputs(cycle, *roster, jobs, options);
    report.runs = reportsOfMembers(cycle, *roster, [&](team::MemberId id) { return jobs.reportOf(id); });
    const team::CycleTally tally = team::tallyOf(cycle);
    report.verdict = tally.verdict();
    if (report.verdict == Verdict::Passed || report.verdict != worstVerdict(report.runs)) {
        report.why = tally.why();
    }
    if (const Result<std::int64_t> id = options.historyPath ? storeTeamRun(*options.historyPath, cycle) : 0) {
        cycle.id = *id;
    } else {
        report.problems.push_back(id.error());
        report.problems.back().severity = Severity::Warning;
    }
    return report;
}

} // namespace covey
