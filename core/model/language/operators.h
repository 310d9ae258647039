#pragma once

#include "core/model/language/call.h"

namespace covey {

/// CEL's operators on plain values. The nodes deal with two ints themselves.
Value add(const Call& call);
Value subtract(const Call& call);
Value multiply(const Call& call);
Value divide(const Call& call);
Value remainderOf(const Call& call);
Value negate(const Call& call);

/// Unordered only with a NaN; values that have no order are an error.
std::partial_ordering order(const Call& call, const Value& a, const Value& b);

/// The item of a list or a map; an absent one is an error.
const Value& itemOf(const Value& container, const Value& key, Span span);
bool contains(Frame& frame, const Value& container, const Value& item, Span span);
void checkMapKey(const Value& key, Span span);

inline bool isContainer(const Value& value)
{
    return value.is(Kind::List) || value.is(Kind::Map);
}
void checkContainerAsItem(Frame& frame, const Value& container, Span span);
/// For what goes into a list or a map. `[a, a]` is cheap to make, since its items are shared, but costs twice as much
/// to compare or record; so this charges for that, and holds it to the limits of nesting and size.
inline Value asItem(Frame& frame, Value item, Span span)
{
    if (isContainer(item)) [[unlikely]] {
        checkContainerAsItem(frame, item, span);
    }
    return item;
}

} // namespace covey
