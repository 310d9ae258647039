#pragma once

#include "core/model/value/value.h"
#include "core/results/team/cycle.h"

namespace covey {

/// As `covey team --json` prints it.
Value cycleJson(const team::Cycle& cycle);

} // namespace covey
