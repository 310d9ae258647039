#pragma once

#include "core/features/draft/discovery/discovery.h"

namespace covey {

/// `covey new --header`: finds what defines the header's functions and classes, builds that if it is source, and has
/// the header read. The draft's binding, if it needs one, gets a file beside the agent that is no other file's.
Result<Discovery> discoverNative(const DiscoveryRequest& request);

} // namespace covey
