#pragma once

#include "core/features/draft/discovery/discovery.h"

namespace covey {

/// Offers a command for each operation of the input "openapi": a document of version 2.0, 3.0 or 3.1, in JSON or YAML.
/// The inputs "base-url" and "start" say where the server is and how to start it. A server that the document names is
/// used only if it is on this machine.
Result<Discovery> draftFromOpenApi(const DiscoveryRequest& request);

} // namespace covey
