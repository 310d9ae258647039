#pragma once

#include "core/engine/states/expander.h"
#include "core/model/trace/model_state.h"

namespace covey {

/// The states of a pure model that a search has found. Steps between them are not stored, but taken again when asked.
class StateSpace {
public:
    /// The agent outlives it.
    StateSpace(const Agent& agent, std::vector<Shape> shapes, DrawLimit drawLimit);

    const Agent& agent() const { return m_agent; }
    std::size_t size() const { return store.size(); }
    ModelState stateAt(StateNumber number);
    /// Whether it keeps the invariants, the commitments and the limits.
    bool isSound(StateNumber number);

    struct Edge {
        CommandId command = 0;
        std::vector<Choice> draws;
        /// noState if the step fails, or if the search did not come so far.
        StateNumber to = noState;
        const Line* failed = nullptr;
    };
    /// From noState, the ways in which the reset can end. An unsound state has none. Ends when `take` gives false.
    void forEachEdge(StateNumber from, const std::function<bool(const Edge&)>& take);

    /// Both are shortest ways.
    Trace wayTo(StateNumber number);
    Trace wayTo(const FailureMark& mark);

    // The search fills these.
    CellLayout layout;
    SearchRules rules;
    PackedStates store;

private:
    std::vector<Word> wordsOf(StateNumber number) const;
    /// Absent if the state is not sound.
    std::optional<std::vector<CommandId>> enabledIn(const Word* state);
    void extend(Trace& trace, StateNumber from, const std::function<bool(const Edge&)>& isWanted);

    const Agent& m_agent;
    CellEvaluator m_evaluator;
};

} // namespace covey
