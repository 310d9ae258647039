#include "core/explore/errands.h"
#include "core/explore/tour.h"

namespace covey {
namespace {

class AdaptiveStrategy final : public Strategy {
public:
    explicit AdaptiveStrategy(Situation& situation)
        : Strategy(situation)
        , m_tour(situation)
        , m_errands(situation)
        , m_walk(makeRandomStrategy(situation))
    {
    }

    void beginEpisode() override
    {
        if (!m_tour.isFinished()) {
            m_active = &m_tour;
        } else if (m_errands.prepare()) {
            m_active = &m_errands;
        } else {
            m_active = m_tour.takeOnPairs() ? &m_tour : m_walk.get();
        }
        m_active->beginEpisode();
    }
    std::optional<CommandId> pick(std::span<const CommandId> enabled) override { return m_active->pick(enabled); }
    void loseTrack() override { m_active = m_walk.get(); }
    Message aim() const override { return m_active->aim(); }

private:
    Tour m_tour;
    Errands m_errands;
    std::unique_ptr<Strategy> m_walk;
    Strategy* m_active = &m_tour;
};

} // namespace

std::unique_ptr<Strategy> makeAdaptiveStrategy(Situation& situation, std::string_view /*learned*/)
{
    return std::make_unique<AdaptiveStrategy>(situation);
}

} // namespace covey
