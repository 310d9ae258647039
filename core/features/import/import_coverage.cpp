#include "core/features/import/import_coverage.h"

#include "core/features/import/coverage/coverage_report.h"
#include "core/features/workspace/load_agent.h"
#include "core/model/code/code_goals.h"

#include <QFileInfo>

namespace covey {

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
    import.kind = *kind;
    // A later report in the same place succeeds this one.
    const std::string name
        = shortPath(QFileInfo(QFile::decodeName(path.c_str())).canonicalFilePath().toStdString(), workspaceOf(path));
    for (auto& [source, counts] : whole) {
        import.totals += counts.totals();
        counts.path = source;
        import.batch.add(CodeSubject::Kind::Report, name, std::move(counts));
    }
    return import;
}

} // namespace covey
