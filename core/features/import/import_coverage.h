#pragma once

#include "core/history/code_store.h"

namespace covey {

/// An LCOV, Cobertura or JaCoCo file that has been read, and not yet stored.
struct CoverageImport {
    /// "lcov", "cobertura" or "jacoco".
    std::string kind;
    /// Each line once, however many records name it.
    CodeTotals totals;
    CoverageBatch batch;
};

Result<CoverageImport> readCoverageImport(const std::string& path);

} // namespace covey
