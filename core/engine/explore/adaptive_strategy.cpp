#include "core/engine/explore/climb.h"
#include "core/engine/explore/goal_seeker.h"
#include "core/engine/explore/learner.h"
#include "core/engine/explore/mutation.h"
#include "core/engine/explore/scheduler.h"
#include "core/engine/explore/stored_corpus.h"
#include "core/engine/explore/swarm_walk.h"
#include "core/engine/explore/tour.h"
#include "core/model/progress/goals.h"

namespace covey {
namespace {

/// Does first what the model can plan. From then on, a Scheduler hands out the episodes.
class AdaptiveStrategy final : public Strategy {
public:
    using Strategy::Strategy;

    void beginEpisode() override
    {
        m_active = m_isPlanning ? nextPlanner() : nullptr;
        m_isScheduled = m_active == nullptr;
        m_active = m_isScheduled ? nextExplorer() : m_active;
        m_active->beginEpisode();
    }

    std::optional<CommandId> pick(std::span<const CommandId> enabled) override
    {
        // In a short run, one climb could use up the steps that the plans need.
        if (m_isPlanning && m_isScheduled && m_seeksAt < stepsBeforeSeeking && coverage().counts().steps >= m_seeksAt)
            [[unlikely]] {
            return std::nullopt;
        }
        // The first steps tell a climb what it would otherwise have to find out, and profit from what it knows.
        constexpr std::uint64_t stepsWatched = 500;
        if (coverage().counts().steps < m_firstStep + stepsWatched && m_active != &m_climb) [[unlikely]] {
            m_climb.watch();
            const std::optional<CommandId> command = m_active->pick(enabled);
            if (command && (m_active == &m_tour || m_active == &m_walk)) {
                m_climb.adviseDraws(*command);
            }
            return command;
        }
        return m_active->pick(enabled);
    }

    void endEpisode(std::uint64_t effort) override
    {
        m_active->endEpisode(effort);
        m_stepsAtFind = context().corpus.hasEpisodeFound() ? coverage().counts().steps : m_stepsAtFind;
        if (m_isScheduled) {
            m_scheduler.charge(effort + (m_active == &m_learner ? m_learner.ownEffort() : 0), usualShare(),
                               context().corpus.hasEpisodeFound());
        }
    }

    void loseTrack() override
    {
        m_tour.loseTrack();
        m_mutation.loseTrack();
        m_climb.loseTrack();
        m_isScheduled = false;
        if (std::exchange(m_active, &m_walk) != &m_walk) {
            m_walk.beginEpisode();
        }
        m_walk.loseTrack();
    }

    Message aim() const override { return m_active->aim(); }
    std::string learned() const override { return m_learner.learned(); }

private:
    static constexpr std::size_t ways = 5;
    /// Most failures are a few steps deep, and many goals are met in passing, so long plans wait a little.
    static constexpr std::uint64_t stepsBeforeSeeking = 400;

    /// Of the active strategy. Walking has 1.
    double usualShare() const
    {
        if (m_active == &m_stored) {
            return context().probes != nullptr ? 8 : 1;
        }
        if (m_active == &m_learner && m_learner.isProductive()) {
            return 10;
        }
        if (m_active == &m_learner) {
            return context().survey.graph.isUncertain() ? 3 : 0.1;
        }
        if (m_active == &m_climb) {
            return m_climb.hasSetRecord() && !m_climb.isStuck() ? 6 : 1.5;
        }
        return m_active == &m_mutation ? mutationShare() : 1;
    }

    double mutationShare() const
    {
        if (!context().qualities.empty() || m_hasCodeGoals) {
            return 3;
        }
        if (!context().corpus.hasFineFinds()) {
            // Climbing gets to the model's heights for less, where it can.
            return m_climb.hasVariables() && !m_climb.isStuck() ? 0.2 : 2;
        }
        // Its steps are the dearest, so it gives way long after the last find.
        constexpr double patience = 50'000;
        return std::clamp(5 * (patience + m_stepsAtFind) / static_cast<double>(coverage().counts().steps + 1), 0.25,
                          3.0);
    }

    bool hasWork(const Strategy* explorer)
    {
        if (explorer == &m_learner) {
            return (!m_isPlanning || context().survey.graph.isUncertain()) && hasMoreToCover();
        }
        return explorer == &m_walk || (explorer == &m_stored && m_stored.hasWork())
            || (explorer == &m_climb && m_climb.hasVariables())
            || (explorer == &m_mutation && context().corpus.hasWork());
    }

    Strategy* nextPlanner()
    {
        if (m_tour.hasPath()) {
            return &m_tour;
        }
        if (!context().options.untilGoal && coverage().counts().steps < m_seeksAt) {
            return nullptr;
        }
        if (m_seeker.prepare()) {
            return &m_seeker;
        }
        m_isPlanning = m_tour.takeOnPairs() && m_tour.hasPath();
        return m_isPlanning ? &m_tour : nullptr;
    }

    Strategy* nextExplorer()
    {
        const std::array<Strategy*, ways> explorers{&m_stored, &m_learner, &m_climb, &m_walk, &m_mutation};
        return explorers[m_scheduler.next([&](std::size_t way) { return hasWork(explorers[way]); })];
    }

    bool hasMoreToCover()
    {
        if (!m_covered && coverage().discoveries() >= m_nextCheck) {
            // Counting takes long when there is much to count, so it is done ever less often.
            m_nextCheck = coverage().discoveries() + 1 + coverage().discoveries() / 100;
            const Feasibility& feasibility = context().survey.feasibility;
            m_covered = allMet(goalProgress(agent(), coverage().counts(), feasibility))
                && coverageOf(Goal::Type::Pairs, agent(), coverage().counts(), feasibility).met;
        }
        return !m_covered;
    }

    Tour m_tour{context()};
    GoalSeeker m_seeker{context()};
    Learner m_learner{context()};
    Climb m_climb{context()};
    SwarmWalk m_walk{context()};
    Mutation m_mutation{context()};
    StoredCorpus m_stored{context()};
    Strategy* m_active = &m_walk;
    /// After a failure the plans would mostly lead to it again, so a run that goes on follows them only at times.
    bool m_isPlanning = coverage().counts().episodes == 0 || random().chance(0.5);
    bool m_hasCodeGoals = agent().hasGoal(Goal::Type::Lines) || agent().hasGoal(Goal::Type::Branches);
    std::uint64_t m_seeksAt = std::min(stepsBeforeSeeking, context().options.steps.value_or(UINT64_MAX) / 8);
    bool m_covered = false;
    std::uint64_t m_nextCheck = 0;
    Scheduler m_scheduler{ways};
    /// The scheduler chose the present episode's strategy.
    bool m_isScheduled = false;
    std::uint64_t m_firstStep = coverage().counts().steps;
    std::uint64_t m_stepsAtFind = m_firstStep;
};

} // namespace

std::unique_ptr<Strategy> makeAdaptiveStrategy(StrategyContext& context)
{
    return std::make_unique<AdaptiveStrategy>(context);
}

} // namespace covey
