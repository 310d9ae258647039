#pragma once

#include "core/base/machine.h"
#include "core/base/problem.h"

#include <optional>

namespace covey {

struct BenchmarkReport {
    /// "google-benchmark", "pytest-benchmark" or "hyperfine".
    std::string kind;
    /// As far as the report says. Milliseconds since 1970, UTC.
    std::optional<std::int64_t> started;
    Machine machine;
    std::string commit;
    /// Of wall-clock time, in the report's order.
    std::vector<std::pair<std::string, double>> medianSeconds;
    std::vector<std::string> inError;
};

/// Tells the three kinds of JSON apart by their contents.
Result<BenchmarkReport> readBenchmarkReport(std::string_view text);

} // namespace covey
