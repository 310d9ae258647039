#include "core/features/author/code_places.h"

#include "core/model/language/lexer.h"

#include "core/model/language/expr_shapes.h"
#include <algorithm>

namespace covey {
namespace {

bool mentions(const Expr& expr, const std::string& name)
{
    return (expr.type == Expr::Type::Name && expr.name == name)
        || std::ranges::any_of(expr.operands, [&](const Expr& operand) { return mentions(operand, name); });
}

/// The variables of a macro or of `cel.bind`, and the operands that can see them.
std::pair<std::vector<const Expr*>, std::vector<const Expr*>> bindingsOf(const Expr& expr)
{
    if (const std::optional<MacroCall> macro = macroCallOf(expr); macro && macro->isWellFormed()) {
        std::vector bodies{macro->test, macro->value};
        std::erase(bodies, nullptr);
        return {macro->variables, bodies};
    }
    if (expr.type == Expr::Type::Method && expr.name == "bind" && expr.operands.size() == 4
        && expr.operands[0].name == "cel") {
        return {{&expr.operands[1]}, {&expr.operands[3]}};
    }
    return {};
}

void visitWithin(const Expr& expr, std::vector<std::string>& bound, const ExpressionVisitor& visit)
{
    visit(expr, bound);
    const auto [variables, bodies] = bindingsOf(expr);
    const std::size_t outer = bound.size();
    for (const Expr& operand : expr.operands) {
        if (!bodies.empty() && &operand == bodies.front()) {
            std::ranges::transform(variables, std::back_inserter(bound), &Expr::name);
        }
        // A variable that the macro never reads may be an argument of a handle's own method, as in `h.map(f, 7)`.
        const auto readsIt = [&](const Expr* body) { return mentions(*body, operand.name); };
        if (std::ranges::count(variables, &operand) == 0 || std::ranges::none_of(bodies, readsIt)) {
            visitWithin(operand, bound, visit);
        }
    }
    bound.resize(outer);
}

} // namespace

JsonPath CodePlace::scopeOf(const JsonPath& field)
{
    return field.first(field.key(0) == "reset" || field.key(0) == "teardown" ? 1 : 2);
}

std::vector<CodePlace> codePlaces(const Json& agent)
{
    std::vector<CodePlace> places;
    const auto add = [&](const JsonPath& field) {
        for (const Json* line : linesOf(field.in(agent))) {
            places.push_back({field, line});
        }
    };
    const auto addInEach = [&](const JsonPath& list, std::initializer_list<std::string_view> keys) {
        for (std::size_t index = 0; index < itemsOf(list.in(agent)).size(); ++index) {
            for (const std::string_view key : keys) {
                add(key == "timing" ? list / index / key / "to" : list / index / key);
            }
        }
    };
    addInEach(JsonPath("purpose") / "goals", {"reach", "maximize", "minimize"});
    for (const Json& definition : membersOf(agent.find("definitions"))) {
        add(JsonPath("definitions") / definition.key);
    }
    addInEach("modes", {"assert"});
    add("reset");
    add("teardown");
    addInEach("commands", {"condition", "arrange", "act", "assert", "adapt", "timing"});
    add("invariants");
    addInEach("commitments", {"when", "then", "unless"});
    add("view");
    add("afterwards");
    add(JsonPath("willingness") / "ask_when");
    add(JsonPath("willingness") / "give_when");
    return places;
}

std::vector<std::string> partsOfDefinition(std::string_view key)
{
    std::vector<std::string> parts;
    for (const Token& token : tokenize(key)) {
        if (token.type == Token::Type::Name) {
            parts.emplace_back(token.text);
        }
    }
    parts.resize(std::max<std::size_t>(parts.size(), 1));
    return parts;
}

void visitExpressions(const Statement& statement, const ExpressionVisitor& visit)
{
    std::vector<std::string> bound;
    for (const Expr& guard : statement.guards) {
        visitWithin(guard, bound, visit);
    }
    if (statement.target) {
        visitWithin(*statement.target, bound, visit);
    }
    visitWithin(statement.value, bound, visit);
}

std::string assignedName(std::string_view statement)
{
    const Result<Statement> parsed = parseStatement(statement);
    return parsed && parsed->target && parsed->target->type == Expr::Type::Name ? parsed->target->name : "";
}

} // namespace covey
