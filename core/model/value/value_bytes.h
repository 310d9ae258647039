#pragma once

#include "core/base/bytes.h"
#include "core/model/value/value.h"

namespace covey {

/// The stored form of a value is a tag byte, then the contents. Null, bools and small ints are a tag alone.
/// Histories hold it, so a tag never changes its meaning. Those below `trueTag` are the numbers of the kinds.
inline constexpr int trueTag = 15;
inline constexpr int zeroTag = 64;

constexpr bool isTagOnly(int tag)
{
    return tag >= trueTag || tag <= static_cast<int>(Kind::Bool);
}

void writeKindAndContents(ByteWriter& out, const Value& value);
inline void writeValue(ByteWriter& out, const Value& value)
{
    if (value.is(Kind::Int) && value.asInt() > trueTag - zeroTag && value.asInt() <= UINT8_MAX - zeroTag) {
        out.byte(static_cast<std::uint8_t>(zeroTag + value.asInt()));
    } else {
        writeKindAndContents(out, value);
    }
}
/// A handle comes back as a recorded one. Damage gives null, and a reader that is no longer ok().
Value readValue(ByteReader& in);
void skipValue(ByteReader& in);

} // namespace covey
