#pragma once

#include "core/base/problem.h"
#include "core/features/ranking/ranking.h"

namespace covey {

/// "25%", "600", "90s", "10m", "10 min" or "1.5h".
Result<TimeBudget> parseBudget(const std::string& text);

} // namespace covey
