#pragma once

#include "app/cli/subcommand.h"
#include "core/team/what_if.h"

namespace covey {

/// For people: each member's part, the requests for help, and what is proposed. With `everyEvent`, the whole log.
void printCycle(const team::Cycle& cycle, bool everyEvent);
/// A failure comes before an agent that is out of order.
ExitStatus exitStatusOf(const team::Cycle& cycle);

void printForecasts(std::span<const team::Forecast> present, std::span<const team::Forecast> other, bool json);

} // namespace covey
