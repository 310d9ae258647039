#pragma once

#include "core/base/problem.h"

namespace covey::pddl {

/// A word in lower case, or a list in brackets.
struct Expression {
    std::string word;
    std::vector<Expression> items;
    Span span;

    bool isList() const { return word.empty(); }
    /// The word that a list starts with; empty if there is none.
    std::string_view head() const { return items.empty() ? std::string_view() : items.front().word; }
    std::span<const Expression> rest() const { return std::span(items).subspan(items.empty() ? 0 : 1); }
};

/// All of a file, as one list.
Result<Expression> readExpressions(std::string_view text);

} // namespace covey::pddl
