#pragma once

#include "core/features/team/protocol/what_if.h"

namespace covey {

/// For people: each member's part, the requests for help, and what is proposed. With `everyEvent`, the whole log.
void printCycle(const team::Cycle& cycle, bool everyEvent);

void printForecasts(const team::ForecastPair& both, bool json);

} // namespace covey
