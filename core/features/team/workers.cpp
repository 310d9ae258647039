#include "core/features/team/workers.h"

#include "core/features/team/member_reports.h"
#include "core/features/workspace/load_agent.h"
#include "core/history/code_store.h"
#include "core/history/history.h"
#include "core/model/code/measured_code.h"

namespace covey {

Workers::Workers(const Roster& roster, const TeamOptions& options, std::string cycleLabel)
    : m_roster(roster)
    , m_options(options)
    , m_cycleLabel(std::move(cycleLabel))
    , m_desks(roster.members.size())
{
    std::set<std::string> known;
    for (const team::Member& member : roster.members) {
        if (member.touches) {
            known.insert(member.touches->begin(), member.touches->end());
        }
    }
    m_knownTopics.assign(known.begin(), known.end());
}

void Workers::start(const team::Job& job)
{
    Desk& desk = m_desks[job.member];
    Assignment assignment{job, m_roster.recruits[job.member], m_roster.namer, m_options, m_knownTopics, m_cycleLabel};
    for (const team::Gap& gap : job.wanted) {
        assignment.errands.emplace(gap.name, m_errands.at(gap.name));
        desk.tried.insert(gap.name);
    }
    assignment.testData = std::move(desk.testData);
    assignment.report = desk.report;
    desk.station = stationFor(job);
    if (job.isOwn) {
        desk.station->users.push_back(job.member);
    }
    assignment.session = desk.station->session.get();
    assignment.isFirstInSession = assignment.session != nullptr && desk.station->users.size() == 1;
    assignment.watch = desk.station->watch.get();
    desk.thread
        = std::jthread([this, assignment = std::move(assignment), control = &desk.station->control()]() mutable {
              const team::MemberId member = assignment.job.member;
              WorkDone done = doAssignment(std::move(assignment), *control);
              const std::scoped_lock lock(m_mutex);
              m_ended.emplace_back(member, std::move(done));
              m_changed.notify_one();
          });
}

std::unique_ptr<Workers::Station> Workers::stationFor(const team::Job& job)
{
    const Recruit& recruit = m_roster.recruits[job.member];
    if (auto idle = m_idleStations.extract(recruit.agent.get())) {
        return std::move(idle.mapped());
    }
    auto station = std::make_unique<Station>();
    if (m_options.historyPath && m_options.measureCode && recruit.currentInputs.empty()
        && (job.isOwn || !recruit.test.empty())) {
        station->watch = std::make_unique<AccessWatch>(workspaceOf(m_options.folder));
    }
    if (recruit.test.empty()) {
        station->ownControl = std::make_unique<RunControl>();
    } else {
        station->session = std::make_unique<SuiteSession>(recruit.agent);
    }
    return station;
}

std::vector<team::MemberId> Workers::close()
{
    std::vector<team::MemberId> failed;
    for (const auto& [agent, station] : std::exchange(m_idleStations, {})) {
        if (station->users.empty()) {
            continue;
        }
        RunObserver unwatched;
        const RunReport ending = station->session->runLast({.tests = std::vector<std::string>(),
                                                            .measureCode = m_options.measureCode,
                                                            .historyPath = m_options.historyPath,
                                                            .cycleLabel = m_cycleLabel},
                                                           unwatched);
        if (ending.verdict == Verdict::Failed) {
            // Any of its tests may be the cause.
            for (const team::MemberId user : station->users) {
                m_desks[user].accesses.reset();
            }
            Desk& last = m_desks[failed.emplace_back(station->users.back())];
            const auto both = std::make_shared<RunReport>(*last.report);
            addSuitePart(*both, ending);
            last.report = both;
        }
    }
    return failed;
}

void Workers::stop(team::MemberId member)
{
    m_desks[member].station->control().stop();
}

std::optional<std::pair<team::MemberId, team::JobResult>> Workers::await(double seconds)
{
    std::unique_lock lock(m_mutex);
    if (!m_changed.wait_for(lock, std::chrono::duration<double>(seconds), [this] { return !m_ended.empty(); })) {
        return std::nullopt;
    }
    auto [member, done] = std::move(m_ended.front());
    m_ended.pop_front();
    lock.unlock();
    Desk& desk = m_desks[member];
    desk.thread.join();
    if (desk.station->session && !desk.station->control().isStopped()) {
        m_idleStations.emplace(m_roster.recruits[member].agent.get(), std::move(desk.station));
    }
    desk.station.reset();
    if (done.accesses || done.result.ending != Verdict::Passed) {
        desk.accesses = std::move(done.accesses);
    }
    desk.report = std::move(done.report);
    m_errands.merge(done.errands);
    return std::pair(member, std::move(done.result));
}

const CodeCoverage& Workers::earlierCoverageOf(team::MemberId member)
{
    std::optional<CodeCoverage>& coverage = m_desks[member].earlierCoverage;
    if (!coverage && m_options.historyPath) {
        const Recruit& recruit = m_roster.recruits[member];
        coverage = (recruit.test.empty()
                        ? storedCoverage(*m_options.historyPath, CodeSubject::Kind::Agent, recruit.agent->name)
                        : storedCoverage(*m_options.historyPath, CodeSubject::Kind::Test, recruit.test))
                       .value_or(CodeCoverage());
    }
    return coverage ? *coverage : coverage.emplace();
}

double Workers::chance(team::MemberId member, const team::Gap& gap)
{
    const auto errand = m_errands.find(gap.name);
    const Desk& desk = m_desks[member];
    if (errand == m_errands.end()) {
        return 0;
    }
    if (errand->second.kind != Errand::Kind::Code) {
        return 0.9;
    }
    const CodePoint& point = errand->second.point;
    if (!desk.report && desk.tried.contains(gap.name)) {
        return 0;
    }
    if (!desk.report) {
        // The function may have changed since, so the same place in it is only a hint.
        return covers(earlierCoverageOf(member), point) ? 0.8 : 0.3;
    }
    if (desk.report->code && covers(desk.report->code->coverage, point)) {
        return 1;
    }
    const bool canSteer = !m_roster.terms.budget && !desk.report->suite && desk.report->verdict == Verdict::Passed;
    return canSteer && !desk.tried.contains(gap.name) ? 0.1 : 0;
}

std::size_t Workers::shareData(team::MemberId from, team::MemberId to)
{
    const Recruit& giver = m_roster.recruits[from];
    std::vector<Trace> traces = giver.evidence;
    if (m_options.historyPath) {
        Result<Memory> memory = History::open(*m_options.historyPath).and_then([&](History history) {
            return history.recall(*giver.agent);
        });
        if (memory) {
            std::ranges::move(memory->failures, std::back_inserter(traces));
        }
    } else if (const RunReport* report = reportOf(from)) {
        std::ranges::transform(report->findings, std::back_inserter(traces), &Finding::trace);
    }
    const Agent& taker = *m_roster.recruits[to].agent;
    std::erase_if(traces, [&](const Trace& trace) {
        return trace.steps.empty() || !std::ranges::all_of(trace.steps, [&](const TraceStep& step) {
                   return taker.findCommand(step.command).has_value();
               });
    });
    m_desks[to].testData = std::move(traces);
    return m_desks[to].testData.size();
}

} // namespace covey
