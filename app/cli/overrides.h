#pragma once

#include "core/base/problem.h"
#include "core/value/value.h"

namespace covey {

/// The values of `--set NAME=JSON`. The last for a name wins.
Result<std::vector<NamedValue>> readOverrides(const std::vector<std::string>& settings);

} // namespace covey
