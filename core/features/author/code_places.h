#pragma once

#include "core/features/author/json_path.h"
#include "core/model/language/syntax.h"

#include <functional>

namespace covey {

/// A line of code in an agent's text.
struct CodePlace {
    /// Of its field, such as commands/2/act.
    JsonPath field;
    const Json* line = nullptr;

    /// Lines with the same scope share their locals.
    JsonPath scope() const { return scopeOf(field); }
    static JsonPath scopeOf(const JsonPath& field);
};

/// All of them, in the order of the text; within a command, in the order in which they run.
std::vector<CodePlace> codePlaces(const Json& agent);

/// The key "has_key(k, v)" as its name and its parameters.
std::vector<std::string> partsOfDefinition(std::string_view key);

using ExpressionVisitor = std::function<void(const Expr&, std::span<const std::string> bound)>;
/// Calls `visit` for every expression in a statement, with the names that macros bind around it.
void visitExpressions(const Statement& statement, const ExpressionVisitor& visit);

/// The variable that a statement assigns as a whole, or nothing.
std::string assignedName(std::string_view statement);

} // namespace covey
