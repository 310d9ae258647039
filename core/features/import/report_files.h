#pragma once

#include "core/base/problem.h"

#include <memory>

class QTemporaryFile;

namespace covey {

/// A file to import, which can be read more than once.
struct ReportFile {
    enum class Kind : std::uint8_t { Junit, Csv, Coverage, Benchmarks };

    /// As the user named it.
    std::string name;
    /// Another, if that was a pipe.
    std::string path;
    Kind kind = Kind::Csv;
    std::uint64_t bytes = 0;
    /// SHA-256 of its contents.
    std::string digest;
    /// Milliseconds since 1970, UTC.
    std::int64_t modified = 0;
    std::shared_ptr<QTemporaryFile> copy;
};

/// As importReports() takes the paths.
Result<std::vector<ReportFile>> findReportFiles(std::span<const std::string> paths);

} // namespace covey
