#pragma once

#include "core/features/import/test_reports/junit_reader.h"

namespace covey {

/// Its texts last only while it is being taken.
struct ResultRow {
    std::string_view cycle;
    std::string_view test;
    TestVerdict verdict = TestVerdict::Passed;
    double seconds = 0;
    /// Empty where the file has no such column.
    std::string_view commit;
    std::string_view message;
};

/// Streams a table with the columns `cycle,test,duration_s,verdict`, as programs and spreadsheets write it.
Result<> readResultsCsv(const std::string& path, const std::function<void(const ResultRow&)>& take,
                        const ReadProgress& progress = {});

} // namespace covey
