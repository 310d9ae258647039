#pragma once

#include "core/base/problem.h"
#include "core/model/value/value.h"

namespace covey {

struct Token {
    enum class Type : std::uint8_t { Name, QuotedName, Literal, Symbol, Comment, Invalid, End };

    Type type = Type::End;
    Span span;
    /// As written; for a QuotedName, without the backquotes.
    std::string_view text;
    /// Of a Literal. 9223372036854775808, which is an int only after a minus sign, is the least int here.
    Value value;
    /// Why it is Invalid.
    Message error;
};

/// Never fails, so that editors can colour unfinished code. The last token is End.
std::vector<Token> tokenize(std::string_view source);

/// Whether code can refer to something so named.
bool isValidName(std::string_view name);

} // namespace covey
