#pragma once

#include "core/model/language/syntax.h"

// The parts of compound expressions, for the compiler and for all else that reads code. They point into the Expr.
namespace covey {

/// `range.all(v, test)`, `range.fold(acc, start, v, value)`... A part that the macro lacks is null.
struct MacroCall {
    std::string_view name;
    /// The last is the item's. Before it may come the accumulator's or the key's.
    std::vector<const Expr*> variables;
    const Expr* start = nullptr;
    const Expr* test = nullptr;
    const Expr* value = nullptr;

    /// If not, it can only be the call of a handle's method that has the macro's name.
    bool isWellFormed() const;
};

/// Nothing unless it has the name of a macro, and as many arguments as that takes.
std::optional<MacroCall> macroCallOf(const Expr& source);

/// `root.field[key]`
struct AccessPath {
    const Expr* root = nullptr;
    /// Each is a Select or an Index, the innermost first.
    std::vector<const Expr*> steps;
};

AccessPath accessPathOf(const Expr& source);

/// The map of a last argument `kwargs(map)`, or null.
const Expr* keywordsOf(std::span<const Expr> arguments);

} // namespace covey
