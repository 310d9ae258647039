#pragma once

#include "core/base/bytes.h"
#include "core/model/agent/agent.h"

namespace covey {

/// 0 for what is no list or map.
inline std::size_t itemCount(const Value& value)
{
    if (value.is(Kind::List)) {
        return value.asList().size();
    }
    return value.is(Kind::Map) ? value.asMap().size() : 0;
}

/// Whether anything that the agent does can depend on the order of a map's entries. If in doubt, true.
bool observesMapOrder(const Agent& agent);

/// Writes a value for readValue(), so that values which make the same state have the same bytes: a handle is known by
/// its label alone, and unless `keepsMapOrder`, a map's entries are sorted.
void writeStateValue(ByteWriter& out, const Value& value, bool keepsMapOrder);

} // namespace covey
