#pragma once

#include <node_api.h>

namespace covey {

/// Makes SIGUSR2 show where JavaScript is, even in a loop that never ends.
void reportStackOnSignal(napi_env environment);

} // namespace covey
