#pragma once

#include <node_api.h>

namespace covey {

/// Whether the event loop has work that is worth waiting for, `waited` seconds after an episode: a request under way,
/// an immediate, a timer that is due within `pendingWorkSeconds`, or for `listeningSeconds` anything that keeps Node
/// alive.
bool hasPendingNodeWork(napi_env environment, double waited, bool hasImmediates);

} // namespace covey
