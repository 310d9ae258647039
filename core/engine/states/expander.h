#pragma once

#include "core/engine/states/cell_evaluator.h"
#include "core/engine/states/memo.h"

#include <functional>

namespace covey {

/// Where something fails: in a state, or in a step from it.
struct FailureMark {
    /// noState for the reset.
    StateNumber state = noState;
    /// For a step.
    std::optional<CommandId> command;
    const Line* line = nullptr;
    /// For a state: an index into SearchRules::questions, or their number if it is a start with no enabled command.
    std::size_t question = 0;
};

/// Unless there is one of its kind, at any state.
void addIfNew(std::vector<FailureMark>& marks, const FailureMark& mark);

/// The states from `begin` to `end`, for one thread to expand, and what came of them.
struct Batch {
    StateNumber begin = 0;
    /// Lowered if the successors took too much room.
    StateNumber end = 0;

    /// The successors that the store did not have, in order. They may repeat.
    struct Successor {
        StateNumber parent = 0;
        /// As in CellEvaluator::Outcome.
        std::uint32_t newCount = 0;
    };
    std::vector<Successor> successors;
    std::vector<Word> words;
    ByteWriter newValues;

    std::uint64_t transitions = 0;
    std::uint64_t deadEnds = 0;
    StateNumber firstDeadEnd = noState;
    bool anyEnabled = false;
    /// The first of each kind.
    std::vector<FailureMark> failures;
    /// The index of a goal, and the first state in which it holds.
    std::vector<std::pair<std::size_t, StateNumber>> reached;

    void restart(StateNumber from, StateNumber to);
};

/// Thrown when a search is told to stop.
struct SearchInterrupted {};

/// One thread's part of a search. It only reads the store and the layout.
class Expander {
public:
    struct Limits {
        std::size_t batchBytes = 0;
        std::size_t memoBytes = 0;
        /// Asked now and then, from any thread.
        std::function<bool(bool metWideDraw)> mustStop;
    };
    Expander(const Agent& agent, const CellLayout& layout, const SearchRules& rules, const PackedStates& store,
             Limits limits);

    void start(Batch& batch);
    /// Checks each state, and if `goesOn`, takes its steps. The first `starts` states follow a reset.
    void expand(Batch& batch, std::size_t starts, bool goesOn);

    /// By command, in all batches so far.
    const std::vector<std::uint8_t>& everEnabled() const { return m_everEnabled; }
    const DrawEnumerator& draws() const { return m_evaluator.draws(); }

private:
    void prepare(Batch& batch);
    Answer answer(const Word* state, std::size_t question)
    {
        const std::uint64_t known = m_answers[question].find(state);
        return known != 0 ? static_cast<Answer>(known - 1) : evaluate(state, question);
    }
    Answer evaluate(const Word* state, std::size_t question);
    bool check(StateNumber number, bool isStart);
    void step(const Word* state, StateNumber number, CommandId command);
    void evaluateStep(const Word* state, StateNumber number, CommandId command);
    void offer(const Word* state, const Word* flips, Batch::Successor successor);
    void dropKnown();
    void poll();

    const CellLayout& m_layout;
    const SearchRules& m_rules;
    const PackedStates& m_store;
    Limits m_limits;
    CellEvaluator m_evaluator;
    Batch* m_batch = nullptr;
    std::size_t m_width = 0;
    std::size_t m_bitCount = SIZE_MAX;

    std::vector<Memo> m_answers;
    /// Each result is a run of m_flips: its start in the high half, its end in the low one.
    std::vector<Memo> m_steps;
    std::vector<Word> m_flips;
    std::size_t m_memoBytes = 0;

    /// Successors that wait to be looked up together.
    static constexpr std::size_t lookedUpAtOnce = 64;
    std::size_t m_waiting = 0;
    std::array<Batch::Successor, lookedUpAtOnce> m_successors;
    std::array<std::uint64_t, lookedUpAtOnce> m_hashes{};
    std::vector<Word> m_words;

    std::vector<CommandId> m_enabled;
    std::size_t m_enabledCount = 0;
    std::vector<std::uint8_t> m_everEnabled;
    std::uint32_t m_evaluations = 0;
};

} // namespace covey
