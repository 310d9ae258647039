#pragma once

#include "core/base/problem.h"

namespace covey {

inline constexpr int nestingLimit = 250;

/// A JSON value that knows where it was written, so that problems have a place and edits touch nothing else.
struct Json {
    enum class Kind : std::uint8_t { Null, Bool, Int, Double, String, Array, Object };

    Kind kind = Kind::Null;
    bool boolean = false;
    std::int64_t integer = 0;
    /// Also set for an Int.
    double number = 0;
    std::string string;
    /// An array's items or an object's members, as written.
    std::vector<Json> children;
    /// With its quotes or brackets.
    Span span;
    /// For a member of an object.
    std::string key;
    Span keySpan;

    bool isNumber() const { return kind == Kind::Int || kind == Kind::Double; }
    bool isString() const { return kind == Kind::String; }
    bool isArray() const { return kind == Kind::Array; }
    bool isObject() const { return kind == Kind::Object; }
    const Json* find(std::string_view member) const;
};

/// Accepts a byte order mark. Refuses a repeated key, an integer beyond 64 bits, and nesting past the limit.
Result<Json> parseJson(std::string_view text);

/// Maps `inner`, a span of a string's decoded value, to its span in `text`, where the string is written at `literal`.
Span spanInText(std::string_view text, Span literal, Span inner);

/// A JSON string literal. Bytes that are not UTF-8 become U+FFFD.
std::string quoteJson(std::string_view text);

} // namespace covey
