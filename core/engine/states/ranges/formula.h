#pragma once

#include "core/model/agent/agent.h"
#include "core/model/language/syntax.h"

#include <deque>
#include <map>

namespace covey {

using FormulaId = std::uint32_t;

/// An expression with its definitions written out. Equal ones have one id, so what is known of one can be looked up.
struct Formula {
    enum class Type : std::uint8_t {
        Constant,
        /// A variable, or an item of operands[0], itself a place, under a constant key.
        Place,
        /// `name` is an operator, a function, or a method with a point in front. `!=`, `>` and `>=` are written with
        /// the others, and a comparison has a third operand: the difference of the two, the lower id first.
        Operation,
    };

    Type type = Type::Operation;
    std::string name;
    /// The constant, or the key.
    Value value;
    std::vector<FormulaId> operands;
    /// The places on which it depends.
    std::vector<FormulaId> reads;

    bool isItem() const { return type == Type::Place && !operands.empty(); }
};

/// Thrown when reasoning about an agent would take too long.
struct ReasoningSpent {};

/// The formulas of one agent.
class Formulas {
public:
    explicit Formulas(const Agent& agent)
        : m_agent(agent)
    {
    }

    FormulaId add(const Expr& expr) { return build(expr, {}); }
    FormulaId variable(const std::string& name) { return intern({.type = Formula::Type::Place, .name = name}); }
    FormulaId operation(std::string name, std::vector<FormulaId> operands);

    const Formula& operator[](FormulaId id) const { return m_formulas[id]; }
    std::size_t size() const { return m_formulas.size(); }
    /// Whether a change of that place can change the formula's value.
    bool dependsOn(FormulaId formula, FormulaId place) const;

private:
    /// The parameters and the macros' variables that are in sight.
    struct Scope {
        std::map<std::string, FormulaId> names;
        int macros = 0;
    };

    FormulaId build(const Expr& expr, const Scope& scope);
    FormulaId named(const Expr& expr, const Scope& scope);
    FormulaId method(const Expr& expr, const Scope& scope);
    FormulaId ofOperator(const std::string& symbol, std::vector<FormulaId> operands);
    FormulaId itemOf(FormulaId container, FormulaId key);
    FormulaId constant(const Value& value) { return intern({.type = Formula::Type::Constant, .value = value}); }
    std::vector<FormulaId> operandsOf(const Expr& expr, const Scope& scope);
    FormulaId intern(Formula formula);
    bool isWithin(FormulaId place, FormulaId outer) const;

    const Agent& m_agent;
    std::deque<Formula> m_formulas;
    std::map<std::string, FormulaId> m_ids;
    std::size_t m_built = 0;
};

} // namespace covey
