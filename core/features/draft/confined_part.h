#pragma once

#include "core/features/draft/discovery/discovery.h"

namespace covey {

/// An offer's part for an agent that exists already. It brings along the confinement in which it was probed.
inline Value confinedPart(Value part, const DiscoveryRequest& request)
{
    mergeInto(part, Value::record({{"target", Value::record({{"confined", Value::boolean(request.isConfined)}})}}));
    return part;
}

} // namespace covey
