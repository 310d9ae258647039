#pragma once

#include "core/base/bytes.h"
#include "core/engine/states/search_rules.h"

namespace covey {

/// Runs the agent's own code on packed states. It unpacks only the cells of a footprint, and packs only what changed.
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
    /// Calls `take` with each Outcome of a command or the reset, for as long as it gives true.
    template <typename Take> void forEachOutcome(const Word* state, CommandId command, const Take& take)
    {
        load(state, m_rules.ofStep[command]);
        m_step.odometer().restart();
        while (take(run(command)) && m_step.odometer().advance()) {}
    }
    const Odometer& odometer() { return m_step.odometer(); }

    /// As ModelStep::slots().
    const std::vector<Value>& unpack(const Word* state);

private:
    void load(const Word* state, const Footprint& footprint);
    const Outcome& run(CommandId command);
    void takeBack(const Shape& shape, Value& value);
    Value loadedValue(const Shape& shape) const;

    const CellLayout& m_layout;
    const SearchRules& m_rules;
    ModelStep m_step;
    /// By cell: what the slots hold between steps.
    std::vector<std::uint32_t> m_numbers;
    std::vector<Value> m_values;
    ByteWriter m_text;
    Outcome m_outcome;
};

} // namespace covey
