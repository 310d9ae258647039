#pragma once

#include "core/features/verify/bridge.h"

namespace covey {

/// As the command line prints them with `--json`.
Value verificationJson(const Verification& verification);
Value bridgeJson(const Bridge& bridge);

} // namespace covey
