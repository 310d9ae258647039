#include "core/formats/coverage/readers.h"

#include <QFile>
#include <QTextStream>

#include <charconv>
#include <cmath>
#include <filesystem>
#include <map>

namespace covey {
namespace {

/// Makes a report's path absolute if the file is found from one of its roots, or from a folder above the report.
class SourceFinder {
public:
    explicit SourceFinder(const std::string& report)
    {
        std::error_code ignored;
        m_report = std::filesystem::absolute(report, ignored);
    }

    std::vector<std::string> roots;

    const std::string& find(const std::string& written)
    {
        const auto [known, isNew] = m_found.try_emplace(written);
        if (isNew) {
            known->second = search(written);
        }
        return known->second;
    }

private:
    std::string search(std::string written) const
    {
        std::ranges::replace(written, '\\', '/');
        const std::filesystem::path path = std::filesystem::path(written).lexically_normal();
        std::vector<std::filesystem::path> starts(roots.begin(), roots.end());
        for (std::filesystem::path folder = m_report; folder.has_relative_path();) {
            starts.push_back(folder = folder.parent_path());
        }
        std::error_code ignored;
        for (const std::filesystem::path& start : starts) {
            if (is_regular_file(start / path, ignored)) {
                return canonical(start / path, ignored);
            }
        }
        return path;
    }

    std::filesystem::path m_report;
    std::map<std::string, std::string> m_found;
};

} // namespace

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
    SourceFinder finder(path);
    const CoverageSink settling = [&](const std::string& test, FileCoverage counts) {
        counts.path = finder.find(counts.path);
        counts.settle();
        sink(test, std::move(counts));
    };
    constexpr int openingBytes = 4096;
    const bool isXml = QTextStream(file.peek(openingBytes)).readAll().trimmed().startsWith('<');
    Result<std::string> kind = isXml ? readCoverageXml(file, settling, finder.roots)
                                     : readLcov(file, settling).map([] { return std::string("lcov"); });
    if (!kind) {
        kind.error().file = path;
    }
    return kind;
}

} // namespace covey
