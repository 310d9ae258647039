#pragma once

#include "core/features/import/coverage/coverage_report.h"

class QIODevice;

namespace covey {

/// What an XML report says of where its files lie. It is kept up to date as the report is read.
struct SourceHints {
    /// The folders that a Cobertura report's paths start from.
    std::vector<std::string> roots;
    /// JaCoCo's paths start from a module's folder of sources, which it does not name.
    bool isJacoco = false;
    /// The groups that are open, outermost first. As a rule they are modules.
    std::vector<std::string> groups;
};

// Their problems have a line, and no file yet. Paths reach the sink as the report wrote them.

Result<> readLcov(QIODevice& input, const CoverageSink& sink);
/// Gives "cobertura" or "jacoco".
Result<std::string> readCoverageXml(QIODevice& input, const CoverageSink& sink, SourceHints& hints);

/// A count as tools write it: whole, or with a fraction or an exponent. Counters that overflowed are negative.
std::optional<std::uint64_t> parseHitCount(std::string_view text);
std::optional<std::uint32_t> parseLineNumber(std::string_view text);

} // namespace covey
