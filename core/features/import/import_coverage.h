#pragma once

#include "core/history/code_store.h"

namespace covey {

/// An LCOV, Cobertura or JaCoCo file that has been read, and not yet stored.
struct CoverageImport {
    /// "lcov", "cobertura" or "jacoco".
    std::string kind;
    std::string digest;
    /// Each line once, however many records name it.
    CodeTotals totals;
    std::size_t files = 0;
    CoverageBatch batch;

    /// Inside Database::write(). False, and nothing changes, if the file was imported before.
    bool store(Database& database) const;
};

Result<CoverageImport> readCoverageImport(const std::string& path);

} // namespace covey
