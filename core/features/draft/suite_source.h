#pragma once

#include "core/features/draft/discovery/discovery.h"

namespace covey {

/// `covey new --suite`: tells the framework from the files, and runs nothing.
Result<Discovery> discoverSuite(const DiscoveryRequest& request);

} // namespace covey
