#pragma once

#include "core/base/bytes.h"
#include "core/engine/states/pure_model.h"
#include "core/engine/states/search_rules.h"
#include "core/model/step/step_frame.h"

namespace covey {

/// The shapes of an agent's state, as its reset leaves it.
std::vector<Shape> firstShapes(const Agent& agent);

/// Runs a StepFrame on packed states. It unpacks only the cells of a footprint, and packs only what changed.
/// It finds out whether something fails; a Stepper that plays the trace then says how.
class CellEvaluator {
public:
    CellEvaluator(const Agent& agent, const CellLayout& layout, const SearchRules& rules);

    Answer ask(const Word* state, std::size_t question);

    /// Where one combination of draws leads.
    struct Outcome {
        /// The line that failed, if any. The rest is then void.
        const Line* failed = nullptr;
        /// A shape that its value no longer fits, if any. The rest is then void too.
        const Shape* misfit = nullptr;
        /// The bits that change. Those of a cell with a new value change to 0.
        std::vector<Word> flips;
        /// Each cell that has a value which the layout has not seen, then that value as a text.
        ByteWriter newValues;
        std::uint32_t newCount = 0;
    };
    /// Calls `take` with each Outcome of a command, for as long as it gives true. The number of commands stands for
    /// the reset.
    template <typename Take> void forEachOutcome(const Word* state, CommandId command, const Take& take)
    {
        load(state, m_rules.ofStep[command]);
        m_draws.forEachCombination([&] { return take(run(command)); });
    }
    const DrawEnumerator& draws() const { return m_draws; }

    ModelState unpack(const Word* state);

private:
    void load(const Word* state, const Footprint& footprint);
    bool answer(Question question);
    const Outcome& run(CommandId command);
    bool runAndArrive(CommandId command);
    std::int64_t counterAt(Slot slot) const;
    void setCounter(Slot slot, std::int64_t number);
    void takeBack(const Shape& shape, Value& value);
    Value loadedValue(const Shape& shape) const;

    const Agent& m_agent;
    const CellLayout& m_layout;
    const SearchRules& m_rules;
    DrawEnumerator m_draws;
    TargetlessHost m_host{standIn(), m_draws};
    StepFrame m_frame;
    /// By cell: what the frame holds between steps.
    std::vector<std::uint32_t> m_numbers;
    std::vector<Value> m_values;
    ByteWriter m_text;
    Outcome m_outcome;
};

} // namespace covey
