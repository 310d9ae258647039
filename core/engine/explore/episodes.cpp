#include "core/engine/explore/episodes.h"

#include "core/engine/states/abstract_model.h"
#include "core/model/value/value_text.h"

namespace covey {

Episodes::Episodes(const Agent& agent, Stepper& stepper, CoverageCounts counts)
    : m_agent(agent)
    , m_stepper(stepper)
    , m_journal(*stepper.taps().journal)
    , m_coverage(agent, std::move(counts))
    , m_states(m_coverage.counts().states)
{
    for (std::size_t goal = 0; goal < agent.goals.size(); ++goal) {
        if (agent.goals[goal].type == Goal::Type::Reach && !m_coverage.counts().reachedAt[goal]) {
            m_unreached.push_back(goal);
        }
    }
}

bool Episodes::reset(Chooser& chooser)
{
    m_open = true;
    m_episodeSteps = 0;
    m_coverage.beginEpisode();
    return m_stepper.reset(chooser) && arrive();
}

bool Episodes::step(CommandId command, Chooser& chooser)
{
    ++m_episodeSteps;
    m_coverage.beginStep(command);
    return m_stepper.step(command, chooser) && arrive();
}

bool Episodes::teardown(Chooser& chooser)
{
    m_open = false;
    return m_stepper.teardown(chooser);
}

bool Episodes::arrive()
{
    m_stateKey = abstractKey(m_stepper.mode(), m_stepper.enabled());
    for (const Line& line : m_agent.view) {
        std::optional<Value> value = m_stepper.query(line);
        if (!value) {
            m_journal.failed();
            return false;
        }
        m_stateKey = withView(m_stateKey, m_view.emplace_back(std::move(*value)));
    }
    StateId state = m_states.find(m_stateKey);
    if (state == IdTable::none) [[unlikely]] {
        state = addState();
    }
    m_view.clear();
    m_journal.arrived(state);
    m_coverage.arrive(state);
    for (std::size_t index = m_unreached.size(); index-- > 0;) {
        const std::size_t goal = m_unreached[index];
        const std::optional<bool> reached = m_stepper.holds(m_agent.goals[goal].expression);
        if (!reached) {
            m_journal.failed();
            return false;
        }
        if (*reached) {
            m_journal.reached(goal);
            m_coverage.reach(goal);
            m_unreached.erase(m_unreached.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
    return true;
}

StateId Episodes::addState()
{
    if (m_states.isFull() || !m_coverage.hasRoomForState()) {
        return untrackedState;
    }
    constexpr std::size_t longestView = 1000;
    AbstractState state{m_stepper.mode(), {m_stepper.enabled().begin(), m_stepper.enabled().end()}};
    for (const Value& value : m_view) {
        state.view.push_back(toDisplay(m_stepper.taps().secrets->hide(value), longestView));
    }
    const StateId id = m_states.add(m_stateKey, state);
    if (id == m_coverage.counts().states.size()) {
        m_journal.newState(state);
        m_coverage.addState(std::move(state));
    }
    return id;
}

Checkpoint Episodes::checkpoint() const
{
    Checkpoint checkpoint{m_coverage.counts().steps, m_coverage.counts().episodes};
    if (m_open) {
        checkpoint.episodeSteps = m_episodeSteps;
        checkpoint.previous = m_episodeSteps > 0 ? std::optional(m_coverage.previous()) : std::nullopt;
        checkpoint.abstractState = std::min(m_coverage.state(), untrackedState);
        checkpoint.state = m_stepper.save();
        for (Value& variable : checkpoint.state->variables) {
            variable = m_stepper.taps().secrets->hide(variable);
        }
    }
    return checkpoint;
}

} // namespace covey
