#pragma once

#include "core/history/measurements.h"

namespace covey {

/// Parts one thing's times by the kind of machine. Hosts of like hardware share a series, since CI's names come and go,
/// unless they are lasting hosts that work side by side. A host of unknown hardware has a series to itself.
std::vector<TimeSeries> splitByMachine(TimeSeries all);

/// By name: the index of the series to which a run in that setting would add.
std::map<std::string, std::size_t> comparableSeries(std::span<const TimeSeries> series, const RunSetting& setting);

} // namespace covey
