#pragma once

#include "core/features/team/member_work.h"
#include "core/runtime/inputs/access_watch.h"

#include <condition_variable>
#include <thread>

namespace covey {

/// Does a team's jobs with real targets. Each job has a thread of its own; call every method from the team's thread.
class JobRunner final : public team::Executor {
public:
    JobRunner(const Roster& roster, const TeamOptions& options, std::string cycleLabel);

    void start(const team::Job& job) override;
    void stop(team::MemberId member) override;
    double chance(team::MemberId member, const team::Gap& gap) override;
    std::size_t shareData(team::MemberId from, team::MemberId to) override;

    /// The next job to end within that time.
    std::optional<std::pair<team::MemberId, team::JobResult>> await(double seconds);
    /// Of its own run; null if it has not run.
    const RunReport* reportOf(team::MemberId member) const { return m_progress[member].report.get(); }
    /// Once no job is left: ends the suites' runners. If one fails as it ends, the last test that it ran fails, and
    /// that test's report gets the finding. Gives those tests.
    std::vector<team::MemberId> close();
    /// After that: as WorkDone::accesses.
    const Accesses* accessesOf(team::MemberId member) const { return m_progress[member].accesses.get(); }

private:
    /// What a job runs in. A suite's is reused from test to test, so that its runner starts once.
    struct JobHost {
        /// First, so that it outlives the processes.
        std::unique_ptr<AccessWatch> watch;
        RunControl control;
        std::unique_ptr<Runnable> runnable;
        /// The members that have used it.
        std::vector<team::MemberId> users;
    };

    /// What is kept of a member between its jobs.
    struct MemberProgress {
        std::shared_ptr<const RunReport> report;
        std::vector<Trace> testData;
        /// The gaps that it has been asked to close.
        std::set<std::string> tried;
        /// From the history, once it is needed.
        std::optional<CodeCoverage> earlierCoverage;
        std::shared_ptr<const Accesses> accesses;
        /// While it has a job.
        std::unique_ptr<JobHost> host;
        std::jthread thread;
    };

    std::unique_ptr<JobHost> hostFor(const team::Job& job);
    const CodeCoverage& earlierCoverageOf(team::MemberId member);

    const Roster& m_roster;
    const TeamOptions& m_options;
    std::string m_cycleLabel;
    team::Topics m_knownTopics;
    std::map<std::string, GapTarget> m_gapTargets;
    std::multimap<const Agent*, std::unique_ptr<JobHost>> m_idleHosts;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<std::pair<team::MemberId, WorkDone>> m_ended;
    /// Last, so that the threads are joined before what they use is destroyed.
    std::vector<MemberProgress> m_progress;
};

} // namespace covey
