#include "core/features/import/import_coverage.h"

#include "core/features/import/coverage/coverage_report.h"
#include "core/features/workspace/load_agent.h"
#include "core/model/code/code_goals.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace covey {

bool CoverageImport::store(Database& database) const
{
    const bool isNew = noteCoverageReport(database, digest);
    if (isNew) {
        batch.storeImported(database);
    }
    return isNew;
}

Result<CoverageImport> readCoverageImport(const std::string& path)
{
    CoverageImport import;
    std::map<std::string, FileCoverage> whole;
    const Result<std::string> kind = readCoverageReport(path, [&](const std::string& test, FileCoverage file) {
        whole[file.path].merge(file, Combine::Sum);
        if (!test.empty()) {
            import.batch.add(CodeSubject::Kind::Test, test, std::move(file));
        }
    });
    if (!kind) {
        return fail(kind.error());
    }
    QFile file(QFile::decodeName(path.c_str()));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file)) {
        return fail({.message = message("cannot be read: %1", file.errorString().toStdString()), .file = path});
    }
    import.kind = *kind;
    import.digest = hash.result().toHex().toStdString();
    import.files = whole.size();
    // A later report in the same place succeeds this one.
    const std::string name = shortPath(QFileInfo(file).canonicalFilePath().toStdString(), workspaceOf(path));
    for (auto& [source, counts] : whole) {
        import.totals += counts.totals();
        counts.path = source;
        import.batch.add(CodeSubject::Kind::Report, name, std::move(counts));
    }
    return import;
}

} // namespace covey
