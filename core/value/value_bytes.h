#pragma once

#include "core/base/bytes.h"
#include "core/value/value.h"

namespace covey {

/// The stored form of a value: a tag byte, which is also the whole of a small int, then the contents.
/// Histories hold it, so a tag never changes its meaning.
void writeValue(ByteWriter& out, const Value& value);
/// A handle comes back as a recorded one. Damage gives null, and a reader that is no longer ok().
Value readValue(ByteReader& in);
void skipValue(ByteReader& in);

} // namespace covey
