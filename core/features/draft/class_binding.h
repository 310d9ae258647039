#pragma once

#include "core/features/draft/discovery/discovery.h"

namespace covey {

/// Runs the discovery program for the request's `header` and `class`.
std::vector<std::string> classReaderCommand(const DiscoveryRequest& request);

/// Chooses a file beside the agent for the binding, one that is free or holds the same, and tells the target how to
/// build it.
void placeBinding(Discovery& discovery, const DiscoveryRequest& request);

} // namespace covey
