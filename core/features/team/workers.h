#pragma once

#include "core/features/suite/suite_session.h"
#include "core/features/team/member_work.h"
#include "core/runtime/inputs/access_watch.h"

#include <condition_variable>
#include <thread>

namespace covey {

/// Does a team's jobs with real targets: a thread for each, which supervises a worker process. All but those threads
/// is on the team's.
class Workers final : public team::Executor {
public:
    Workers(const Roster& roster, const TeamOptions& options, std::string cycleLabel);

    void start(const team::Job& job) override;
    void stop(team::MemberId member) override;
    double chance(team::MemberId member, const team::Gap& gap) override;
    std::size_t shareData(team::MemberId from, team::MemberId to) override;

    /// The next job to end within that time.
    std::optional<std::pair<team::MemberId, team::JobResult>> await(double seconds);
    /// Of its own run; null if it has not run.
    const RunReport* reportOf(team::MemberId member) const { return m_desks[member].report.get(); }
    /// Once no job is left: ends the suites' runners. One that fails to end well fails the last test that it ran, whose
    /// report then has that too. Gives those tests.
    std::vector<team::MemberId> close();
    /// After that: as WorkDone::accesses.
    const Accesses* accessesOf(team::MemberId member) const { return m_desks[member].accesses.get(); }

private:
    /// What a job runs on. That of a suite passes from test to test.
    struct Station {
        /// First, so that it outlives the processes.
        std::unique_ptr<AccessWatch> watch;
        /// One of these two.
        std::unique_ptr<RunControl> ownControl;
        std::unique_ptr<SuiteSession> session;
        /// The members that have used it.
        std::vector<team::MemberId> users;

        RunControl& control() const { return session ? session->control() : *ownControl; }
    };

    struct Desk {
        std::shared_ptr<const RunReport> report;
        std::vector<Trace> testData;
        /// What it has been asked for, and so has tried for.
        std::set<std::string> tried;
        /// From the history, once it is needed.
        std::optional<CodeCoverage> earlierCoverage;
        std::shared_ptr<const Accesses> accesses;
        /// While it has a job.
        std::unique_ptr<Station> station;
        std::jthread thread;
    };

    std::unique_ptr<Station> stationFor(const team::Job& job);
    const CodeCoverage& earlierCoverageOf(team::MemberId member);

    const Roster& m_roster;
    const TeamOptions& m_options;
    std::string m_cycleLabel;
    team::Topics m_knownTopics;
    std::map<std::string, Errand> m_errands;
    std::multimap<const Agent*, std::unique_ptr<Station>> m_idleStations;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<std::pair<team::MemberId, WorkDone>> m_ended;
    /// Last, so that the threads are joined before what they use is destroyed.
    std::vector<Desk> m_desks;
};

} // namespace covey
