#pragma once

#include "core/base/launch.h"

namespace covey {

/// Gives a program an empty home under `folder`, and lets it write only under `folder`. Unless it has a directory, it
/// gets an empty one there too. What it would have found from `origin` or the user's home, it still finds.
Result<Launch> confine(Launch launch, const std::string& folder, const std::string& origin);

} // namespace covey
