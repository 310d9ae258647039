#include "core/features/team/protocol/simulation.h"

#include <algorithm>

namespace covey::team {
namespace {

class SimulatedWorkers final : public Executor {
public:
    explicit SimulatedWorkers(const SimulatedTargets& targets)
        : m_targets(targets)
    {
    }

    void start(const Job& job) override
    {
        JobResult result = m_targets.run(job);
        const double end = m_now + result.seconds;
        m_running.emplace(end, std::pair(job.member, std::move(result)));
    }

    void stop(MemberId member) override
    {
        const auto job = std::ranges::find_if(m_running, [&](const auto& held) { return held.second.first == member; });
        const double seconds = job->second.second.seconds - (job->first - m_now);
        m_running.erase(job);
        m_running.emplace(m_now, std::pair(member, JobResult{.seconds = seconds, .wasCutShort = true}));
    }

    double chance(MemberId member, const Gap& gap) override { return m_targets.chance(member, gap); }
    std::size_t shareData(MemberId /*from*/, MemberId /*to*/) override { return 0; }

    /// Goes to the next deadline or end of a job.
    void tick(Team& team)
    {
        m_now = std::min(m_running.begin()->first, team.nextDeadline().value_or(m_running.begin()->first));
        team.advance(m_now);
        if (m_running.begin()->first <= m_now) {
            const auto ended = m_running.extract(m_running.begin());
            team.finish(ended.mapped().first, ended.mapped().second);
        }
    }

private:
    const SimulatedTargets& m_targets;
    double m_now = 0;
    /// By when they end.
    std::multimap<double, std::pair<MemberId, JobResult>> m_running;
};

} // namespace

SimulatedCycle simulate(std::vector<Member> members, const CycleSettings& settings, const SimulatedTargets& targets)
{
    SimulatedWorkers workers(targets);
    Team team(std::move(members), settings, workers);
    for (team.proceed(); !team.isOver(); team.proceed()) {
        workers.tick(team);
    }
    SimulatedCycle cycle{.events = team.events(), .spent = team.spent()};
    cycle.standings.reserve(team.members().size());
    for (MemberId member = 0; member < team.members().size(); ++member) {
        cycle.standings.push_back(team.standing(member));
    }
    return cycle;
}

} // namespace covey::team
