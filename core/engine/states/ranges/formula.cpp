#include "core/engine/states/ranges/formula.h"

#include "core/base/sort_unique.h"
#include "core/base/text.h"
#include "core/model/language/expr_shapes.h"
#include "core/model/value/value_bytes.h"

#include <algorithm>

namespace covey {
namespace {

constexpr std::size_t mostBuilt = 200'000;

} // namespace

FormulaId Formulas::build(const Expr& expr, const Scope& scope)
{
    if (++m_built > mostBuilt) {
        throw ReasoningSpent();
    }
    switch (expr.type) {
    case Expr::Type::Literal: return constant(expr.literal);
    case Expr::Type::Name:
    case Expr::Type::Call: return named(expr, scope);
    case Expr::Type::Method: return method(expr, scope);
    case Expr::Type::Select: return itemOf(build(expr.operands[0], scope), constant(Value::string(expr.name)));
    case Expr::Type::Index: return itemOf(build(expr.operands[0], scope), build(expr.operands[1], scope));
    case Expr::Type::Operator: return ofOperator(expr.name, operandsOf(expr, scope));
    default: return operation(expr.type == Expr::Type::List ? "[]" : "{}", operandsOf(expr, scope));
    }
}

std::vector<FormulaId> Formulas::operandsOf(const Expr& expr, const Scope& scope)
{
    std::vector<FormulaId> operands(expr.operands.size());
    std::ranges::transform(expr.operands, operands.begin(), [&](const Expr& each) { return build(each, scope); });
    return operands;
}

FormulaId Formulas::named(const Expr& expr, const Scope& scope)
{
    const bool isCall = expr.type == Expr::Type::Call;
    if (const auto found = scope.names.find(expr.name); found != scope.names.end() && !isCall) {
        return found->second;
    }
    const std::vector<FormulaId> given = operandsOf(expr, scope);
    for (const Definition& definition : m_agent.definitions) {
        if (definition.name == expr.name
            && (definition.parameters ? definition.parameters->size() : 0) == given.size()) {
            Scope inside{.macros = scope.macros};
            for (std::size_t index = 0; index < given.size(); ++index) {
                inside.names[(*definition.parameters)[index]] = given[index];
            }
            return build(parseExpression(definition.source).value(), inside);
        }
    }
    if (isCall) {
        return operation(expr.name, given);
    }
    const auto found = std::ranges::find(m_agent.constants, expr.name, &NamedValue::name);
    return found != m_agent.constants.end() ? constant(found->value) : variable(expr.name);
}

FormulaId Formulas::method(const Expr& expr, const Scope& scope)
{
    const FormulaId receiver = build(expr.operands[0], scope);
    const std::string owner = m_formulas[receiver].type == Formula::Type::Place ? m_formulas[receiver].name : "";
    const bool isOfLibrary = isOneOf(owner, {"any", "cel", "lists", "math"})
        && std::ranges::count(m_agent.state, owner, &NamedValue::name) == 0;
    const std::string name = (isOfLibrary ? owner : "") + "." + expr.name;
    MacroCall macro = macroCallOf(expr).value_or(MacroCall());
    if (name == "cel.bind" && expr.operands.size() == 4) {
        macro = {.variables = {&expr.operands[1]}, .start = &expr.operands[2]};
    }
    Scope inside = scope;
    for (const Expr* variable : macro.variables) {
        inside.names[variable->name] = operation("#" + std::to_string(inside.macros++), {});
    }
    std::vector<FormulaId> operands(isOfLibrary ? 0 : 1, receiver);
    for (const Expr& operand : std::span(expr.operands).subspan(1)) {
        operands.push_back(build(operand, &operand == macro.start ? scope : inside));
    }
    return operation(name, std::move(operands));
}

FormulaId Formulas::ofOperator(const std::string& symbol, std::vector<FormulaId> operands)
{
    if (symbol == "!=") {
        return operation("!", {ofOperator("==", std::move(operands))});
    }
    if (symbol == ">" || symbol == ">=") {
        return ofOperator(symbol == ">" ? "<" : "<=", {operands[1], operands[0]});
    }
    if (symbol == "-" && operands.size() == 1) {
        operands.insert(operands.begin(), constant(Value::integer(0)));
    } else if (symbol == "==" || symbol == "<" || symbol == "<=") {
        operands.push_back(operation("-", {std::ranges::min(operands), std::ranges::max(operands)}));
    }
    return operation(symbol, std::move(operands));
}

FormulaId Formulas::itemOf(FormulaId container, FormulaId key)
{
    // A double or a uint can name the same item as an int, so it counts as a key that is not known.
    const Value& value = m_formulas[key].value;
    const bool isPlace = m_formulas[container].type == Formula::Type::Place
        && m_formulas[key].type == Formula::Type::Constant && (value.is(Kind::Int) || value.is(Kind::String));
    return isPlace ? intern({.type = Formula::Type::Place, .value = value, .operands = {container}})
                   : operation("[", {container, key});
}

FormulaId Formulas::operation(std::string name, std::vector<FormulaId> operands)
{
    return intern(
        {.name = name == ".size" && operands.size() == 1 ? "size" : std::move(name), .operands = std::move(operands)});
}

FormulaId Formulas::intern(Formula formula)
{
    ByteWriter key;
    key.byte(static_cast<std::uint8_t>(formula.type));
    key.text(formula.name);
    writeValue(key, formula.value);
    std::ranges::for_each(formula.operands, [&](FormulaId operand) { key.number(operand); });
    const auto [entry, isNew] = m_ids.emplace(key.view(), m_formulas.size());
    if (isNew) {
        for (const FormulaId operand : formula.operands) {
            std::ranges::copy(m_formulas[operand].reads, std::back_inserter(formula.reads));
        }
        sortUnique(formula.reads);
        formula.reads = formula.type == Formula::Type::Place ? std::vector{entry->second} : formula.reads;
        m_formulas.push_back(std::move(formula));
    }
    return entry->second;
}

bool Formulas::isWithin(FormulaId place, FormulaId outer) const
{
    return place == outer || (m_formulas[place].isItem() && isWithin(m_formulas[place].operands[0], outer));
}

bool Formulas::dependsOn(FormulaId formula, FormulaId place) const
{
    return std::ranges::any_of(m_formulas[formula].reads,
                               [&](FormulaId read) { return isWithin(read, place) || isWithin(place, read); });
}

} // namespace covey
