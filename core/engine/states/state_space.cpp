#include "core/engine/states/state_space.h"

#include "core/engine/states/state_text.h"

namespace covey {

StateSpace::StateSpace(const Agent& agent, std::vector<Shape> shapes, DrawLimit drawLimit)
    : layout(std::move(shapes), observesMapOrder(agent))
    , rules(agent, layout, drawLimit)
    , m_agent(agent)
    , m_evaluator(agent, layout, rules)
{
}

/// The layout may have grown wider than the store, if memory ran out in between.
std::vector<Word> StateSpace::wordsOf(StateNumber number) const
{
    std::vector<Word> words(layout.width());
    if (number != noState) {
        std::copy_n(store.at(number), store.width(), words.begin());
    }
    return words;
}

ModelState StateSpace::stateAt(StateNumber number)
{
    return m_evaluator.unpack(wordsOf(number).data());
}

std::optional<std::vector<CommandId>> StateSpace::enabledIn(const Word* state)
{
    std::vector<CommandId> room(m_agent.commands.size());
    std::span<CommandId> enabled = room;
    const auto ask = [&](std::size_t question) { return m_evaluator.ask(state, question); };
    if (rules.firstFailure(ask, enabled) != SearchRules::noQuestion) {
        return std::nullopt;
    }
    return std::vector(enabled.begin(), enabled.end());
}

bool StateSpace::isSound(StateNumber number)
{
    return enabledIn(wordsOf(number).data()).has_value();
}

void StateSpace::forEachEdge(StateNumber from, const std::function<bool(const Edge&)>& take)
{
    const std::vector<Word> state = wordsOf(from);
    const CommandId reset = m_agent.commands.size();
    const std::vector<CommandId> commands
        = from == noState ? std::vector{reset} : enabledIn(state.data()).value_or(std::vector<CommandId>());
    bool goesOn = true;
    for (std::size_t index = 0; goesOn && index < commands.size(); ++index) {
        const CommandId command = commands[index];
        m_evaluator.forEachOutcome(state.data(), command, [&](const CellEvaluator::Outcome& outcome) {
            std::vector<Word> next(state.size());
            std::ranges::transform(state, outcome.flips, next.begin(), std::bit_xor());
            const bool mayBeStored = outcome.failed == nullptr && outcome.misfit == nullptr && outcome.newCount == 0
                && std::all_of(next.begin() + static_cast<std::ptrdiff_t>(store.width()), next.end(),
                               std::logical_not());
            return goesOn
                = take({command, m_evaluator.draws().choices(),
                        mayBeStored ? store.find(next.data(), store.hashOf(next.data())) : noState, outcome.failed});
        });
    }
}

void StateSpace::extend(Trace& trace, StateNumber from, const std::function<bool(const Edge&)>& isWanted)
{
    forEachEdge(from, [&](const Edge& edge) {
        if (!isWanted(edge)) {
            return true;
        }
        if (from == noState) {
            trace.reset = edge.draws;
        } else {
            trace.steps.push_back({m_agent.commands[edge.command].name, edge.draws});
        }
        return false;
    });
}

Trace StateSpace::wayTo(StateNumber number)
{
    std::vector<StateNumber> backwards;
    for (; number != noState; number = store.parent(number)) {
        backwards.push_back(number);
    }
    Trace trace;
    for (auto to = backwards.rbegin(); to != backwards.rend(); ++to) {
        extend(trace, store.parent(*to), [&](const Edge& edge) { return edge.to == *to; });
    }
    return trace;
}

Trace StateSpace::wayTo(const FailureMark& mark)
{
    Trace trace = wayTo(mark.state);
    if (mark.command) {
        extend(trace, mark.state,
               [&](const Edge& edge) { return edge.command == mark.command && edge.failed == mark.line; });
    }
    return trace;
}

} // namespace covey
