#pragma once

#include "core/results/run_origin.h"

namespace covey {

/// This machine, and what git says of `folder`.
RunOrigin findOrigin(const std::string& folder);

} // namespace covey
