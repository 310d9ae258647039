#include "core/features/import/report_files.h"

#include "core/features/import/test_reports/junit_reader.h"
#include "core/features/import/text/text_chunks.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryFile>

namespace covey {
namespace {

Result<ReportFile::Kind> kindOfReport(const std::string& path, const QByteArray& bytes)
{
    static const QRegularExpression lcov(R"(\A(#[^\r\n]*\s+)*(TN|SF):)");
    static const QRegularExpression packed(R"(\A(\x1f\x8b|\xfd7zXZ|PK\x03\x04|BZh\d1AY|\x28\xb5\x2f\xfd))");
    const QString start = openingText(bytes);
    if (bytes.isEmpty()) {
        return fail(message("the file is empty"));
    }
    if (bytes.startsWith("SQLite format 3")) {
        return fail(message("this is a database; 'covey history merge' adds another history"));
    }
    if (packed.match(QString::fromLatin1(bytes)).hasMatch()) {
        return fail(message("this file is compressed; unpack it first, or save a workbook as CSV"));
    }
    if (start.startsWith('<')) {
        const std::string root = rootElementOf(path);
        return root == "coverage" || root == "report" ? ReportFile::Kind::Coverage : ReportFile::Kind::Junit;
    }
    if (start.startsWith('{') || start.startsWith('[')) {
        return ReportFile::Kind::Benchmarks;
    }
    return lcov.match(start).hasMatch() ? ReportFile::Kind::Coverage : ReportFile::Kind::Csv;
}

Result<ReportFile> inspectReport(const std::string& name)
{
    constexpr qint64 chunk = 1 << 20;
    constexpr qint64 startBytes = 4096;
    QFile file(QString::fromStdString(name));
    if (!(name == "-" ? file.open(stdin, QFile::ReadOnly) : file.open(QFile::ReadOnly))) {
        return fail(message("cannot read the file: %1", file.errorString().toStdString()));
    }
    ReportFile report{.name = name, .path = name, .modified = QDateTime::currentMSecsSinceEpoch()};
    if (name == "-" || file.isSequential()) {
        report.copy = std::make_shared<QTemporaryFile>();
        report.path = report.copy->open() ? report.copy->fileName().toStdString() : "";
    } else {
        report.modified = file.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch();
    }
    QCryptographicHash hash(QCryptographicHash::Sha256);
    QByteArray start;
    for (QByteArray bytes; !(bytes = file.read(chunk)).isEmpty(); report.bytes += bytes.size()) {
        start += bytes.left(startBytes - start.size());
        hash.addData(bytes);
        if (report.copy && (report.copy->write(bytes) != bytes.size() || !report.copy->flush())) {
            return fail(message("cannot read the file: %1", report.copy->errorString().toStdString()));
        }
    }
    report.digest = hash.result().toHex().toStdString();
    return kindOfReport(report.path, start).map([&](ReportFile::Kind kind) {
        report.kind = kind;
        return report;
    });
}

std::vector<std::string> junitReportsIn(const QString& folder)
{
    std::vector<std::string> found;
    for (QDirIterator files(folder, {"*.xml"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (std::string path = files.next().toStdString(); rootElementOf(path).starts_with("testsuite")) {
            found.push_back(std::move(path));
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace

Result<std::vector<ReportFile>> findReportFiles(std::span<const std::string> paths)
{
    std::vector<ReportFile> reports;
    for (const std::string& path : paths) {
        const QString named = QString::fromStdString(path);
        const std::vector<std::string> files = QFileInfo(named).isDir() ? junitReportsIn(named) : std::vector{path};
        if (files.empty()) {
            return fail({.message = message("there is no JUnit report in this folder"), .file = path});
        }
        for (const std::string& file : files) {
            Result<ReportFile> report = inspectReport(file);
            if (!report) {
                return fail({.message = report.error().message, .file = file});
            }
            reports.push_back(std::move(*report));
        }
    }
    return reports;
}

} // namespace covey
