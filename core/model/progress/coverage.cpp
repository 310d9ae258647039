#include "core/model/progress/coverage.h"

#include <algorithm>

namespace covey {

Coverage::Coverage(const Agent& agent, CoverageCounts counts)
    : m_counts(std::move(counts))
    , m_modes(std::max<std::size_t>(1, agent.modes.size()))
    , m_countsTriples(agent.hasGoal(Goal::Type::Triples))
{
    m_counts.commands.resize(agent.commands.size());
    m_counts.times.resize(agent.commands.size());
    m_counts.reachedAt.resize(agent.goals.size());
    for (const PairCount& pair : m_counts.pairs) {
        m_pairIds.insert(key(pair.first, pair.second));
    }
    for (const StateCount& count : m_counts.states) {
        m_choices += count.state.enabled.size();
    }
    for (const std::uint64_t triple : m_counts.triples) {
        m_tripleIds.insert(triple);
    }
    for (const TransitionCount& transition : m_counts.transitions) {
        m_transitionIds.insert(key(transition.from, transition.command, transition.to));
        m_tried.insert(key(transition.from, transition.command));
    }
}

bool Coverage::apply(const Event& event)
{
    const std::size_t commands = m_counts.commands.size();
    switch (event.type) {
    case EventType::Step: return event.number < commands && (beginStep(event.number), true);
    case EventType::Time:
        return m_previous < commands && event.number < timeBuckets
            && (m_counts.times[m_previous].add(event.number), true);
    case EventType::Arrived:
        return (event.number < m_counts.states.size() || event.number == untrackedState)
            && (arrive(event.number), true);
    case EventType::Reached: return event.number < m_counts.reachedAt.size() && (reach(event.number), true);
    case EventType::Reset: beginEpisode(); return true;
    case EventType::NewState: {
        AbstractState state = event.abstractState();
        const bool valid = state.mode < m_modes
            && std::ranges::all_of(state.enabled, [&](CommandId command) { return command < commands; });
        return valid && (addState(std::move(state)), true);
    }
    case EventType::Checkpoint: resume(event.checkpoint()); return true;
    default: return true;
    }
}

[[gnu::flatten]] bool Coverage::apply(const PlainStep& step)
{
    if (step.command >= m_counts.commands.size() || step.timeBucket.value_or(0) >= timeBuckets
        || step.state >= m_counts.states.size()) {
        return false;
    }
    beginStep(step.command);
    if (step.timeBucket) {
        m_counts.times[step.command].add(*step.timeBucket);
    }
    arrive(step.state);
    return true;
}

void Coverage::resume(const Checkpoint& checkpoint)
{
    const CommandId previous = checkpoint.state && checkpoint.previous < m_counts.commands.size()
        ? checkpoint.previous.value_or(IdTable::none)
        : IdTable::none;
    if (checkpoint.steps != m_counts.steps || previous != m_previous) {
        m_beforePrevious = IdTable::none;
    }
    m_counts.steps = checkpoint.steps;
    m_counts.episodes = checkpoint.episodes;
    m_previous = previous;
    m_state = checkpoint.state && checkpoint.abstractState < m_counts.states.size() ? checkpoint.abstractState
                                                                                    : IdTable::none;
}

void Coverage::beginEpisode()
{
    ++m_counts.episodes;
    m_previous = m_beforePrevious = m_state = IdTable::none;
}

void Coverage::beginStep(CommandId command)
{
    const std::uint64_t step = ++m_counts.steps;
    m_discoveries += m_counts.commands[command]++ == 0 ? 1 : 0;
    if (m_previous != IdTable::none) {
        const std::uint32_t id = m_pairIds.insert(key(m_previous, command));
        if (id == m_counts.pairs.size()) [[unlikely]] {
            m_counts.pairs.push_back({m_previous, command, 0, step});
            ++m_discoveries;
        }
        ++m_counts.pairs[id].count;
        m_counts.pairs[id].lastStep = step;
    }
    if (m_countsTriples && m_beforePrevious != IdTable::none && m_counts.triples.size() < trackedItemLimit) {
        if (const std::uint64_t triple = key(m_beforePrevious, m_previous, command);
            m_tripleIds.insert(triple) == m_counts.triples.size()) {
            m_counts.triples.push_back(triple);
            ++m_discoveries;
        }
    }
    m_beforePrevious = std::exchange(m_previous, command);
}

void Coverage::addState(AbstractState state)
{
    m_choices += state.enabled.size();
    m_counts.states.push_back({std::move(state)});
    ++m_discoveries;
}

void Coverage::arrive(StateId state)
{
    const StateId from = std::exchange(m_state, state == untrackedState ? IdTable::none : state);
    if (state == untrackedState) {
        return;
    }
    ++m_counts.states[state].visits;
    if (m_previous == IdTable::none) {
        m_counts.states[state].initial = true;
        return;
    }
    if (from == IdTable::none) {
        return;
    }
    if (const std::uint32_t id = m_transitionIds.find(key(from, m_previous, state)); id != IdTable::none) [[likely]] {
        ++m_counts.transitions[id].count;
    } else if (m_counts.transitions.size() < trackedItemLimit) {
        m_transitionIds.insert(key(from, m_previous, state));
        m_tried.insert(key(from, m_previous));
        m_counts.transitions.push_back({from, m_previous, state, 1});
        ++m_discoveries;
    }
}

void Coverage::assumePair(CommandId first, CommandId second)
{
    if (m_pairIds.insert(key(first, second)) == m_counts.pairs.size()) {
        m_counts.pairs.push_back({first, second, 0, m_counts.steps});
        ++m_discoveries;
    }
}

void Coverage::reach(std::size_t goal)
{
    if (!m_counts.reachedAt[goal]) {
        m_counts.reachedAt[goal] = m_counts.steps;
        ++m_discoveries;
    }
}

} // namespace covey
