#pragma once

#include "core/engine/states/ranges/estimate.h"
#include "core/engine/states/ranges/formula.h"

namespace covey {

/// Stands for all the states in which each of these formulas has a value that its estimate allows.
using Knowledge = std::map<FormulaId, RangeEstimate>;
/// Stands for the states of any of them.
using Cases = std::vector<Knowledge>;

/// Follows conditions and assignments for many states at once. It may allow too much, but never too little. Throws
/// ReasoningSpent once its work is used up.
class Reasoner {
public:
    Reasoner(const Formulas& formulas, std::int64_t work)
        : m_formulas(formulas)
        , m_workLeft(work)
    {
    }

    /// Where a line of a command's condition is true.
    Cases whereEnabled(FormulaId condition, Cases cases);
    /// Where a test, such as that of an `if`, has that value.
    Cases where(FormulaId formula, bool truth, Cases cases);
    RangeEstimate estimate(FormulaId formula, const Knowledge& known);
    void assign(FormulaId target, const RangeEstimate& value, Knowledge& known);
    void spend(std::size_t work);

private:
    Cases where(FormulaId formula, bool truth, Knowledge known);
    Cases whereIntsCompare(const Formula& comparison, bool truth, const Knowledge& known);
    bool narrowByEquality(const Formula& equality, bool truth, Knowledge& known);
    bool narrow(FormulaId formula, const RangeEstimate& allowed, Knowledge& known);
    RangeEstimate estimateOperation(FormulaId formula, const Knowledge& known);

    const Formulas& m_formulas;
    std::int64_t m_workLeft;
    /// Only a condition is sure neither to draw nor to ask the target, so only there is a new formula noted.
    bool m_inCondition = false;
};

} // namespace covey
