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

/// As a JSON object.
std::string overridesText(std::span<const NamedValue> overrides);
Result<std::vector<NamedValue>> overridesFromText(std::string_view text);

/// A trace file without the engineer's marks, so that equal choices give equal text.
std::string storedTraceText(const std::string& agent, Trace trace);

/// The same for two sources with the same text and overrides.
std::string agentDigest(const AgentSource& source);

} // namespace covey
