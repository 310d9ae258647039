#pragma once

#include "core/base/json.h"

namespace covey {

struct CToken {
    enum class Kind : std::uint8_t { Word, Number, Symbol, Define, EndOfDefine, End };

    Kind kind = Kind::End;
    std::string_view text;
    /// In the agent's text: exact, unless the string that holds it has escapes.
    Span place;
};

/// Ends the reading of C text, and is caught by CInterface.
struct CSyntaxError {
    Problem problem;
};

/// Drops comments, and preprocessor lines other than `#define`. The last token is an End.
std::vector<CToken> tokenizeC(std::span<const Json> lines);

} // namespace covey
