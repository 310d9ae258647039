#include "core/engine/explore/climb.h"
#include "core/engine/explore/goal_seeker.h"
#include "core/engine/explore/learner.h"
#include "core/engine/explore/mutation.h"
#include "core/engine/explore/swarm_walk.h"
#include "core/engine/explore/tour.h"
#include "core/model/progress/goals.h"

namespace covey {
namespace {

/// Does first what the model can plan. From then on, episodes go to whichever of learning, climbing, walking and
/// mutating has had the least of its share.
class AdaptiveStrategy final : public Strategy {
public:
    using Strategy::Strategy;

    void beginEpisode() override
    {
        m_active = m_isPlanning ? nextPlanner() : nullptr;
        m_active = m_active != nullptr ? m_active : nextExplorer();
        m_active->beginEpisode();
    }

    std::optional<CommandId> pick(std::span<const CommandId> enabled) override { return m_active->pick(enabled); }

    void endEpisode(std::uint64_t effort) override
    {
        m_active->endEpisode(effort);
        const auto cost = static_cast<double>(effort + 1);
        if (m_active == &m_learner) {
            m_learning += cost * priceOfLearning();
        } else if (m_active == &m_climb) {
            m_climbing += cost * (m_climb.hasSetRecord() ? 0.5 : 1);
        } else if (m_active == &m_walk) {
            m_walking += cost;
        } else if (m_active == &m_mutation) {
            m_mutating += cost;
        }
    }

    void loseTrack() override
    {
        m_tour.loseTrack();
        m_mutation.loseTrack();
        if (std::exchange(m_active, &m_walk) != &m_walk) {
            m_walk.beginEpisode();
        }
        m_walk.loseTrack();
    }

    Message aim() const override { return m_active->aim(); }
    std::string learned() const override { return m_learner.learned(); }

private:
    /// The cheaper its steps count, the more it gets.
    double priceOfLearning() const
    {
        if (m_learner.isProductive()) {
            return 0.1;
        }
        return context().survey.graph.isUncertain() ? 0.5 : 10;
    }

    Strategy* nextPlanner()
    {
        if (m_tour.hasPath()) {
            return &m_tour;
        }
        // Most failures are a few steps deep, and many goals are met in passing, so long plans wait a little.
        constexpr std::uint64_t stepsBeforeSeeking = 400;
        const ExploreOptions& options = context().options;
        if (!options.untilGoal
            && coverage().counts().steps < std::min(stepsBeforeSeeking, options.steps.value_or(UINT64_MAX) / 8)) {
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
        if (context().corpus.hasWork() && m_mutating < m_walking + m_climbing) {
            return &m_mutation;
        }
        const bool climbs = m_climb.hasVariables() && m_climbing < m_walking;
        if (m_learning <= (climbs ? m_climbing : m_walking) && (!m_isPlanning || context().survey.graph.isUncertain())
            && hasMoreToCover()) {
            return &m_learner;
        }
        return climbs ? static_cast<Strategy*>(&m_climb) : &m_walk;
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
    Strategy* m_active = &m_walk;
    /// After a failure the plans would mostly lead to it again, so a run that goes on follows them only at times.
    bool m_isPlanning = coverage().counts().episodes == 0 || random().chance(0.5);
    bool m_covered = false;
    std::uint64_t m_nextCheck = 0;
    // The effort that each has been charged.
    double m_learning = 0;
    double m_climbing = 0;
    double m_walking = 0;
    double m_mutating = 0;
};

} // namespace

std::unique_ptr<Strategy> makeAdaptiveStrategy(StrategyContext& context)
{
    return std::make_unique<AdaptiveStrategy>(context);
}

} // namespace covey
