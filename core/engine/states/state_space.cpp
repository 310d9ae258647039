#include "core/engine/states/state_space.h"

#include "core/engine/states/state_text.h"

namespace covey {

StateSpace::StateSpace(const Agent& agent, std::vector<Shape> shapes, bool atBoundaries)
    : layout(std::move(shapes), observesMapOrder(agent))
    , rules(agent, layout, atBoundaries)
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
    const std::vector<Value>& slots = m_evaluator.unpack(wordsOf(number).data());
    ModelState state{{slots.begin(), slots.begin() + m_agent.modeSlot()}};
    if (!m_agent.modes.empty()) {
        state.mode
            = std::ranges::find(m_agent.modes, slots[m_agent.modeSlot()].asText(), &Mode::name) - m_agent.modes.begin();
    }
    std::ranges::transform(std::span(slots).subspan(m_agent.slots), std::back_inserter(state.clocks), &Value::asInt);
    return state;
}

bool StateSpace::isSound(StateNumber number)
{
    const std::vector<Word> state = wordsOf(number);
    bool anyEnabled = false;
    for (std::size_t question = 0; question < rules.questions.size(); ++question) {
        const Answer answer = m_evaluator.ask(state.data(), question);
        const bool isDemanded = question < rules.firstCommand || (question >= rules.firstCommitment && !anyEnabled);
        if (answer == Answer::Error || (answer == Answer::No && isDemanded)) {
            return false;
        }
        anyEnabled = anyEnabled || (rules.questions[question].type == Question::Type::Enabled && answer == Answer::Yes);
    }
    return true;
}

void StateSpace::forEachEdge(StateNumber from, const std::function<bool(const Edge&)>& take)
{
    const std::vector<Word> state = wordsOf(from);
    bool goesOn = from == noState || isSound(from);
    const CommandId reset = m_agent.commands.size();
    for (CommandId command = from == noState ? reset : 0; goesOn && command < reset + (from == noState ? 1 : 0);
         ++command) {
        if (from != noState && m_evaluator.ask(state.data(), rules.firstCommand + command) != Answer::Yes) {
            continue;
        }
        m_evaluator.forEachOutcome(state.data(), command, [&](const CellEvaluator::Outcome& outcome) {
            std::vector<Word> next(state.size());
            std::ranges::transform(state, outcome.flips, next.begin(), std::bit_xor());
            const bool mayBeStored = outcome.failed == nullptr && outcome.misfit == nullptr && outcome.newCount == 0
                && std::all_of(next.begin() + static_cast<std::ptrdiff_t>(store.width()), next.end(),
                               std::logical_not());
            return goesOn
                = take({command, m_evaluator.odometer().choices(),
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
        extend(trace, mark.state, [&](const Edge& edge) {
            return edge.command == mark.command && edge.failed != nullptr && edge.failed->place == mark.line->place;
        });
    }
    return trace;
}

} // namespace covey
