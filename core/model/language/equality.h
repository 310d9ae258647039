#pragma once

#include "core/model/language/code.h"

namespace covey {

/// Whether it is a value handle, or has one at any depth.
bool holdsValueHandle(const Value& value);
/// Has the target compare two values, of which one is a value handle. `symbol` is `==`, `<`, `<=`, `>` or `>=`.
bool compareInTarget(Frame& frame, const Value& a, std::string_view symbol, const Value& b, Span span);

bool areEqualInGeneral(Frame& frame, const Value& a, const Value& b, Span span);
/// The language's `==`: that of Value, except that the target compares value handles, however deep they lie.
inline bool areEqual(Frame& frame, const Value& a, const Value& b, Span span)
{
    return a.kind() < Kind::List && b.kind() < Kind::List ? a == b : areEqualInGeneral(frame, a, b, span);
}

/// The first equal item, or the list's end.
const Value* findItem(Frame& frame, const List& list, const Value& item, Span span);
/// The value under an equal key, or null.
const Value* findEntry(Frame& frame, const Map& map, const Value& key, Span span);

} // namespace covey
