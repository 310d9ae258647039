#include "core/features/import/coverage/coverage_report.h"

#include "core/features/import/coverage/source_finder.h"

#include <QFile>
#include <QTextStream>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace covey {

std::optional<std::uint64_t> parseHitCount(std::string_view text)
{
    std::uint64_t whole = 0;
    if (const auto [end, error] = std::from_chars(text.begin(), text.end(), whole);
        error == std::errc() && end == text.end()) {
        return whole;
    }
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc() || end != text.end() || std::isnan(number)) {
        return std::nullopt;
    }
    return static_cast<std::uint64_t>(std::ceil(std::clamp(number, 0.0, 0x1p63)));
}

std::optional<std::uint32_t> parseLineNumber(std::string_view text)
{
    std::int32_t line = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), line);
    return error == std::errc() && end == text.end() && line >= 0 ? std::optional<std::uint32_t>(line) : std::nullopt;
}

Result<std::string> readCoverageReport(const std::string& path, const CoverageSink& sink)
{
    QFile file(QFile::decodeName(path.c_str()));
    if (!file.open(QIODevice::ReadOnly)) {
        return fail({.message = message("cannot be read: %1", file.errorString().toStdString()), .file = path});
    }
    SourceHints hints;
    SourceFinder finder(path, hints, sink);
    const CoverageSink settling
        = [&](const std::string& test, FileCoverage counts) { finder.add(test, std::move(counts)); };
    constexpr int openingBytes = 4096;
    const bool isXml = QTextStream(file.peek(openingBytes)).readAll().trimmed().startsWith('<');
    Result<std::string> kind = isXml ? readCoverageXml(file, settling, hints)
                                     : readLcov(file, settling).map([] { return std::string("lcov"); });
    if (!kind) {
        kind.error().file = path;
        return kind;
    }
    finder.finish();
    return kind;
}

} // namespace covey
