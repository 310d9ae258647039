#include "core/features/author/code_places.h"

#include "core/model/language/lexer.h"

#include <algorithm>

namespace covey {
namespace {

/// Which operands of a macro name its variables, and the first operand that can see them. The receiver is operand 0.
struct MacroShape {
    std::vector<std::size_t> variables;
    std::size_t body = 0;
};

MacroShape shapeOfMacro(const Expr& call)
{
    const std::size_t count = call.operands.size();
    const auto is = [&](std::initializer_list<std::string_view> names) {
        return call.type == Expr::Type::Method && std::ranges::count(names, call.name) > 0;
    };
    if (is({"fold"}) && count == 5) {
        return {{1, 3}, 4};
    }
    if (is({"bind"}) && count == 4) {
        return {{1}, 3};
    }
    if (is({"all", "exists", "exists_one", "existsOne", "transformList", "transformMap", "transformMapEntry"})
        && count > 3) {
        return {{1, 2}, 3};
    }
    if (is({"all", "exists", "exists_one", "existsOne", "map", "filter", "sortBy"}) && count > 2) {
        return {{1}, 2};
    }
    return {};
}

void visitWithin(const Expr& expr, std::vector<std::string>& bound,
                 const std::function<void(const Expr&, std::span<const std::string>)>& visit)
{
    visit(expr, bound);
    const MacroShape macro = shapeOfMacro(expr);
    const std::size_t outer = bound.size();
    for (std::size_t index = 0; index < expr.operands.size(); ++index) {
        if (index == macro.body) {
            for (const std::size_t variable : macro.variables) {
                bound.push_back(expr.operands[variable].name);
            }
        }
        if (std::ranges::count(macro.variables, index) == 0) {
            visitWithin(expr.operands[index], bound, visit);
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

void visitExpressions(const Statement& statement,
                      const std::function<void(const Expr&, std::span<const std::string>)>& visit)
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
