#pragma once

#include "core/formats/coverage/coverage_report.h"

class QIODevice;

namespace covey {

// Their problems have a line, and no file yet. Paths reach the sink as the report wrote them.

Result<> readLcov(QIODevice& input, const CoverageSink& sink);
/// Gives "cobertura" or "jacoco", and adds the folders that a Cobertura report's paths start from to `roots`.
Result<std::string> readCoverageXml(QIODevice& input, const CoverageSink& sink, std::vector<std::string>& roots);

/// A count as tools write it: whole, or with a fraction or an exponent. Counters that overflowed are negative.
std::optional<std::uint64_t> parseHitCount(std::string_view text);
std::optional<std::uint32_t> parseLineNumber(std::string_view text);

} // namespace covey
