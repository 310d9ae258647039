#pragma once

#include "core/base/problem.h"

namespace covey::java {

struct Token {
    enum class Type : std::uint8_t { Word, Number, Literal, Symbol, End };

    Type type = Type::End;
    /// A symbol is one character.
    std::string_view text;
    /// The block comment before it that is Javadoc or holds tags, whole.
    std::string_view comment;

    bool is(std::string_view wanted) const { return text == wanted; }
    /// 1 for one of the brackets in `opening`, -1 for one in `closing`, and otherwise 0.
    int depthChange(std::string_view opening, std::string_view closing) const
    {
        return type == Type::Symbol ? int{opening.find(text) != text.npos} - int{closing.find(text) != text.npos} : 0;
    }
    bool isWord() const { return type == Type::Word; }
};

/// The tokens view `text`, and end with one of type End. If `lenient`, as for the prose of a comment, a quote or a
/// slash is only a symbol.
Result<std::vector<Token>> tokenize(std::string_view text, bool lenient = false);

/// Where a view of `text` lies in it.
inline Span spanIn(std::string_view text, std::string_view part)
{
    return {static_cast<std::size_t>(part.data() - text.data()), part.size()};
}

} // namespace covey::java
