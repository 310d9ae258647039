#include "core/engine/explore/ascent.h"
#include "core/engine/explore/climb.h"
#include "core/engine/explore/errands.h"
#include "core/engine/explore/learner.h"
#include "core/engine/explore/tour.h"
#include "core/engine/explore/wander.h"
#include "core/model/progress/goals.h"

namespace covey {
namespace {

/// Does first what the model can plan. From then on, episodes go to whichever of learning, climbing, wandering
/// and driving a quality has had the least of its share.
class AdaptiveStrategy final : public Strategy {
public:
    AdaptiveStrategy(Situation& situation, std::string_view learned)
        : Strategy(situation)
        , m_tour(situation)
        , m_errands(situation)
        , m_learner(situation, learned)
        , m_climb(situation)
        , m_wander(situation)
        , m_ascent(situation)
        ,
        // After a failure the plans would mostly lead to it again, so a run that goes on follows them only at times.
        m_plans(coverage().counts().episodes == 0 || random().chance(0.5))
    {
    }

    void beginEpisode() override
    {
        m_active = m_plans ? nextPlanner() : nullptr;
        m_active = m_active != nullptr ? m_active : nextExplorer();
        m_active->beginEpisode();
    }

    std::optional<CommandId> pick(std::span<const CommandId> enabled) override { return m_active->pick(enabled); }

    void endEpisode(std::uint64_t effort) override
    {
        m_active->endEpisode(effort);
        const auto cost = static_cast<double>(effort + 1);
        if (m_active == &m_learner) {
            m_learning += cost * (m_learner.isProductive() ? 0.1 : situation().survey.graph.isUncertain() ? 0.5 : 10);
        } else if (m_active == &m_climb) {
            m_climbing += cost * (m_climb.setRecord() ? 0.5 : 1);
        } else if (m_active == &m_wander) {
            m_wandering += cost;
        } else if (m_active == &m_ascent) {
            m_ascending += cost;
        }
    }

    void loseTrack() override
    {
        m_tour.loseTrack();
        m_ascent.loseTrack();
        if (std::exchange(m_active, &m_wander) != &m_wander) {
            m_wander.beginEpisode();
        }
        m_wander.loseTrack();
    }

    Message aim() const override { return m_active->aim(); }
    std::string learned() const override { return m_learner.learned(); }

private:
    Strategy* nextPlanner()
    {
        if (m_tour.hasWay()) {
            return &m_tour;
        }
        // Most failures are a few steps deep, and many goals are met in passing, so long errands wait a little.
        constexpr std::uint64_t stepsBeforeErrands = 400;
        const ExploreOptions& options = situation().options;
        if (!options.untilGoal
            && coverage().counts().steps < std::min(stepsBeforeErrands, options.steps.value_or(UINT64_MAX) / 8)) {
            return nullptr;
        }
        if (m_errands.prepare()) {
            return &m_errands;
        }
        m_plans = m_tour.takeOnPairs() && m_tour.hasWay();
        return m_plans ? &m_tour : nullptr;
    }

    Strategy* nextExplorer()
    {
        if (m_ascent.hasGoals() && m_ascending < m_wandering + m_climbing) {
            return &m_ascent;
        }
        const bool climbs = m_climb.hasSlopes() && m_climbing < m_wandering;
        if (m_learning <= (climbs ? m_climbing : m_wandering) && (!m_plans || situation().survey.graph.isUncertain())
            && hasMoreToCover()) {
            return &m_learner;
        }
        return climbs ? static_cast<Strategy*>(&m_climb) : &m_wander;
    }

    bool hasMoreToCover()
    {
        if (!m_covered && coverage().discoveries() >= m_nextCheck) {
            // Counting takes long when there is much to count, so it is done ever less often.
            m_nextCheck = coverage().discoveries() + 1 + coverage().discoveries() / 100;
            const Feasibility& feasibility = situation().survey.feasibility;
            m_covered = allMet(goalProgress(agent(), coverage().counts(), feasibility))
                && coverageOf(Goal::Type::Pairs, agent(), coverage().counts(), feasibility).met;
        }
        return !m_covered;
    }

    Tour m_tour;
    Errands m_errands;
    Learner m_learner;
    Climb m_climb;
    Wander m_wander;
    Ascent m_ascent;
    Strategy* m_active = &m_wander;
    bool m_plans;
    bool m_covered = false;
    std::uint64_t m_nextCheck = 0;
    double m_learning = 0;
    double m_climbing = 0;
    double m_wandering = 0;
    double m_ascending = 0;
};

} // namespace

std::unique_ptr<Strategy> makeAdaptiveStrategy(Situation& situation, std::string_view learned)
{
    return std::make_unique<AdaptiveStrategy>(situation, learned);
}

} // namespace covey
