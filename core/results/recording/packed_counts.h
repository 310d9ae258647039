#pragma once

#include "core/model/progress/coverage.h"

namespace covey {

// Histories hold these forms, so a field may be added at the end and none may change. Reading checks every
// index against the agent, since the file may be damaged.

/// Times and triples are left out unless `whole`.
std::string packCounts(const CoverageCounts& counts, bool whole);
Result<CoverageCounts> unpackCounts(std::string_view packed, const Agent& agent);

std::string packFeasibility(const Feasibility& feasibility);
Result<Feasibility> unpackFeasibility(std::string_view packed, const Agent& agent);

} // namespace covey
