#include "core/features/import/coverage/coverage_report.h"

#include "core/base/parse_number.h"
#include "core/features/import/coverage/source_finder.h"
#include "core/features/import/text/text_chunks.h"

#include <QFile>

#include <algorithm>
#include <cmath>

namespace covey {

std::optional<std::uint64_t> parseHitCount(std::string_view text)
{
    if (const std::optional<std::uint64_t> whole = parseNumber<std::uint64_t>(text)) {
        return whole;
    }
    const std::optional<double> number = parseNumber<double>(text);
    if (!number || std::isnan(*number)) {
        return std::nullopt;
    }
    return static_cast<std::uint64_t>(std::ceil(std::clamp(*number, 0.0, 0x1p63)));
}

std::optional<std::uint32_t> parseLineNumber(std::string_view text)
{
    const std::optional<std::uint32_t> line = parseNumber<std::uint32_t>(text);
    return line <= std::uint32_t{INT32_MAX} ? line : std::nullopt;
}

Result<std::string> readCoverageReport(const std::string& path, const CoverageSink& sink)
{
    QFile file(QFile::decodeName(path.c_str()));
    if (!file.open(QIODevice::ReadOnly)) {
        return fail({.message = message("cannot be read: %1", file.errorString().toStdString()), .file = path});
    }
    SourceHints hints;
    SourceFinder finder(path, hints, sink);
    const CoverageSink resolving
        = [&](const std::string& test, FileCoverage counts) { finder.add(test, std::move(counts)); };
    constexpr int openingBytes = 4096;
    const bool isXml = openingText(file.peek(openingBytes)).startsWith('<');
    Result<std::string> kind = isXml ? readCoverageXml(file, resolving, hints)
                                     : readLcov(file, resolving).map([] { return std::string("lcov"); });
    if (!kind) {
        kind.error().file = path;
        return kind;
    }
    finder.finish();
    return kind;
}

} // namespace covey
