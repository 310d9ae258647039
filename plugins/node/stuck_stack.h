#pragma once

#include <node_api.h>

namespace covey {

/// Makes a request for last words show where JavaScript is, even in a loop that never ends.
void tellStackWhenAsked(napi_env environment);

} // namespace covey
