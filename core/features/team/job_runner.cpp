#include "core/features/team/job_runner.h"

#include "core/features/run/make_runnable.h"
#include "core/features/team/member_reports.h"
#include "core/features/workspace/load_agent.h"
#include "core/history/code_store.h"
#include "core/history/history.h"
#include "core/model/code/measured_code.h"
#include <algorithm>

namespace covey {

JobRunner::JobRunner(const Roster& roster, const TeamOptions& options, std::string cycleLabel)
    : m_roster(roster)
    , m_options(options)
    , m_cycleLabel(std::move(cycleLabel))
    , m_progress(roster.members.size())
{
    std::set<std::string> known;
    for (const team::Member& member : roster.members) {
        if (member.touches) {
            known.insert(member.touches->begin(), member.touches->end());
        }
    }
    m_knownTopics.assign(known.begin(), known.end());
}

void JobRunner::start(const team::Job& job)
{
    MemberProgress& progress = m_progress[job.member];
    Assignment assignment{job, m_roster.setups[job.member], m_roster.namer, m_options, m_knownTopics, m_cycleLabel};
    for (const team::Gap& gap : job.wanted) {
        assignment.gapTargets.emplace(gap.name, m_gapTargets.at(gap.name));
        progress.tried.insert(gap.name);
    }
    assignment.testData = std::move(progress.testData);
    assignment.report = progress.report;
    progress.host = hostFor(job);
    if (job.isOwn) {
        progress.host->users.push_back(job.member);
    }
    assignment.isFirstInRunner = assignment.setup.isTest() && progress.host->users.size() == 1;
    assignment.watch = progress.host->watch.get();
    progress.thread = std::jthread([this, assignment = std::move(assignment), host = progress.host.get()]() mutable {
        const team::MemberId member = assignment.job.member;
        WorkDone done = doAssignment(std::move(assignment), *host->runnable, host->control);
        const std::scoped_lock lock(m_mutex);
        m_ended.emplace_back(member, std::move(done));
        m_changed.notify_one();
    });
}

std::unique_ptr<JobRunner::JobHost> JobRunner::hostFor(const team::Job& job)
{
    const MemberSetup& setup = m_roster.setups[job.member];
    if (auto idle = m_idleHosts.extract(setup.agent.get())) {
        return std::move(idle.mapped());
    }
    auto host = std::make_unique<JobHost>();
    if (m_options.historyPath && m_options.measureCode && setup.currentInputs.empty()
        && (job.isOwn || setup.isTest())) {
        host->watch = std::make_unique<AccessWatch>(workspaceOf(m_options.folder));
    }
    host->runnable = makeRunnable(setup.agent, host->control);
    return host;
}

std::vector<team::MemberId> JobRunner::close()
{
    std::vector<team::MemberId> failed;
    for (const auto& [agent, host] : std::exchange(m_idleHosts, {})) {
        if (host->users.empty()) {
            continue;
        }
        RunObserver unwatched;
        const RunRequest noTests{{.code = {.measure = m_options.measureCode}},
                                 m_options.historyPath,
                                 {.only = std::vector<std::string>(), .cycleLabel = m_cycleLabel, .isPart = true}};
        const RunReport ending = host->runnable->run(noTests, unwatched);
        if (ending.verdict == Verdict::Failed) {
            // Any of its tests may be the cause.
            for (const team::MemberId user : host->users) {
                m_progress[user].accesses.reset();
            }
            MemberProgress& last = m_progress[failed.emplace_back(host->users.back())];
            const auto both = std::make_shared<RunReport>(*last.report);
            addSuitePart(*both, ending);
            last.report = both;
        }
    }
    return failed;
}

void JobRunner::stop(team::MemberId member)
{
    m_progress[member].host->control.stop();
}

std::optional<std::pair<team::MemberId, team::JobResult>> JobRunner::await(double seconds)
{
    std::unique_lock lock(m_mutex);
    if (!m_changed.wait_for(lock, std::chrono::duration<double>(seconds), [this] { return !m_ended.empty(); })) {
        return std::nullopt;
    }
    auto [member, done] = std::move(m_ended.front());
    m_ended.pop_front();
    lock.unlock();
    MemberProgress& progress = m_progress[member];
    progress.thread.join();
    if (m_roster.setups[member].isTest() && !progress.host->control.isStopped()) {
        m_idleHosts.emplace(m_roster.setups[member].agent.get(), std::move(progress.host));
    }
    progress.host.reset();
    if (done.accesses || done.result.ending != Verdict::Passed) {
        progress.accesses = std::move(done.accesses);
    }
    progress.report = std::move(done.report);
    m_gapTargets.merge(done.gapTargets);
    return std::pair(member, std::move(done.result));
}

const CodeCoverage& JobRunner::earlierCoverageOf(team::MemberId member)
{
    std::optional<CodeCoverage>& coverage = m_progress[member].earlierCoverage;
    if (!coverage && m_options.historyPath) {
        const MemberSetup& setup = m_roster.setups[member];
        const auto kind = setup.isTest() ? CodeSubject::Kind::Test : CodeSubject::Kind::Agent;
        coverage = storedCoverage(*m_options.historyPath, kind, setup.isTest() ? setup.test : setup.agent->name)
                       .value_or(CodeCoverage());
    }
    return coverage ? *coverage : coverage.emplace();
}

double JobRunner::chance(team::MemberId member, const team::Gap& gap)
{
    const auto target = m_gapTargets.find(gap.name);
    const MemberProgress& progress = m_progress[member];
    if (target == m_gapTargets.end()) {
        return 0;
    }
    if (target->second.kind != GapTarget::Kind::Code) {
        return 0.9;
    }
    const CodePoint& point = target->second.point;
    if (!progress.report && progress.tried.contains(gap.name)) {
        return 0;
    }
    if (!progress.report) {
        // The function may have changed since, so the same place in it is only a hint.
        return covers(earlierCoverageOf(member), point) ? 0.8 : 0.3;
    }
    if (progress.report->code && covers(progress.report->code->coverage, point)) {
        return 1;
    }
    const bool canSteer
        = !m_roster.settings.budget && !progress.report->suite && progress.report->verdict == Verdict::Passed;
    return canSteer && !progress.tried.contains(gap.name) ? 0.1 : 0;
}

std::size_t JobRunner::shareData(team::MemberId from, team::MemberId to)
{
    const MemberSetup& giver = m_roster.setups[from];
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
    const Agent& taker = *m_roster.setups[to].agent;
    std::erase_if(traces, [&](const Trace& trace) {
        return trace.steps.empty() || !std::ranges::all_of(trace.steps, [&](const TraceStep& step) {
                   return taker.findCommand(step.command).has_value();
               });
    });
    m_progress[to].testData = std::move(traces);
    return m_progress[to].testData.size();
}

} // namespace covey
