#pragma once

#include "core/base/problem.h"
#include "core/model/value/value.h"

#include <optional>

namespace covey {

/// An expression as written. Spans are within its source string.
struct Expr {
    enum class Type : std::uint8_t {
        Literal,
        Name,
        Select, ///< operands[0].name
        Index, ///< operands[0][operands[1]]
        Call, ///< name(operands...)
        Method, ///< operands[0].name(operands[1]...), macros and `any.int(...)` too. With no name, operands[0](...)
        Operator, ///< `name` is the symbol: "+", "&&", "in", "?"; "-" and "!" may have one operand
        List,
        Map, ///< key, value, key, value...
    };

    Type type = Type::Literal;
    Span span;
    std::string name;
    Span nameSpan;
    Value literal;
    std::vector<Expr> operands;
    int depth = 1;
};

struct Statement {
    enum class Type : std::uint8_t { Evaluate, Assign, Add, Subtract };

    Type type = Type::Evaluate;
    /// The conditions of any `if COND:` in front.
    std::vector<Expr> guards;
    /// A Name, under any number of Select and Index.
    std::optional<Expr> target;
    Expr value;
};

Result<Expr> parseExpression(std::string_view source);
Result<Statement> parseStatement(std::string_view source);

} // namespace covey
