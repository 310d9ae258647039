#include "core/base/bytes.h"
#include "core/history/coverage_tables.h"
#include "core/history/covered_code.h"
#include "core/model/code/reconcile.h"

#include <QDateTime>

#include <unordered_map>

namespace covey {
namespace {

struct CodeFiles {
    std::vector<std::int64_t> ids;
    std::vector<std::string> paths;
};

CodeFiles selectCodeFiles(Database& database)
{
    CodeFiles files;
    const SourcePaths paths(database);
    for (Rows rows = database.query("SELECT id, path FROM code_files ORDER BY id"); rows.next();) {
        files.ids.push_back(rows.integer());
        files.paths.push_back(paths.restored(rows.text()));
    }
    return files;
}

void putSubjects(Database& database, const auto& subjects, bool areImported)
{
    const SourcePaths paths(database);
    const std::int64_t now = QDateTime::currentMSecsSinceEpoch();
    for (const auto& [subject, files] : subjects) {
        std::map<std::string, PackedFile> stored;
        for (const auto& [path, file] : files) {
            stored.emplace(paths.stored(path), file);
        }
        const bool isPart = areImported && subject.first == CodeSubject::Kind::Test;
        putSubject(database, {subject.first, subject.second, now}, stored,
                   isPart ? KnownFiles::Keep : KnownFiles::Forget);
    }
}

} // namespace

void CoverageBatch::add(CodeSubject::Kind kind, const std::string& name, FileCoverage file)
{
    if (kind == CodeSubject::Kind::Test && file.totals().linesHit == 0) {
        return;
    }
    PackedFile& packed = m_subjects[{kind, name}][file.path];
    if (!packed.detail.empty()) {
        file.merge(unpackFile(packed.detail, ""), Combine::Sum);
    }
    packed = packFile(std::move(file));
}

void CoverageBatch::add(CodeSubject::Kind kind, const std::string& name, const CodeCoverage& coverage)
{
    for (const FileCoverage& file : coverage.files) {
        add(kind, name, file);
    }
}

void CoverageBatch::storeImported(Database& database) const
{
    putSubjects(database, m_subjects, true);
}

Result<> CoverageBatch::store(const std::string& historyPath) const
{
    return writeHistory(historyPath, [&](Database& database) { putSubjects(database, m_subjects, false); });
}

bool noteCoverageReport(Database& database, const std::string& digest)
{
    return database.execute("INSERT OR IGNORE INTO coverage_reports VALUES (?, ?)",
                            {digest, QDateTime::currentMSecsSinceEpoch()})
        > 0;
}

Result<std::vector<CodeSubject>> codeSubjects(const std::string& historyPath)
{
    return readHistory(historyPath, [](Database& database) {
        return database.query("SELECT kind, name, measured FROM code_subjects ORDER BY kind DESC, name")
            .all(codeSubjectAt);
    });
}

Result<std::vector<Coverer>> coverersOf(const std::string& historyPath, const CodeScope& scope)
{
    return readHistory(historyPath, [&](Database& database) {
        const CodeFiles files = selectCodeFiles(database);
        std::map<std::int64_t, Coverer> bySubject;
        for (const std::size_t index : scope.pick({files.paths.begin(), files.paths.end()})) {
            for (Rows rows = database.query("SELECT subject, kind, name, measured, lines_found, lines_hit, "
                                            "branches_found, branches_hit, iif(?, detail, '') FROM code_counts "
                                            "JOIN code_subjects ON id = subject WHERE file = ?",
                                            {!scope.function.empty(), files.ids[index]});
                 rows.next();) {
                Coverer& coverer = bySubject[rows.integer()];
                coverer.subject = codeSubjectAt(rows);
                const CodeTotals whole{rows.count(), rows.count(), rows.count(), rows.count()};
                coverer.totals += scope.function.empty()
                    ? whole
                    : CodeScope{"", scope.function}.of({{unpackFile(rows.text(), "")}}).totals();
            }
        }
        std::vector<Coverer> coverers;
        coverers.reserve(bySubject.size());
        for (auto& [id, coverer] : bySubject) {
            coverers.push_back(std::move(coverer));
        }
        return coverers;
    });
}

Result<CodeCoverage> storedCoverage(const std::string& historyPath, std::optional<CodeSubject::Kind> kind,
                                    const std::optional<std::string>& name)
{
    return readHistory(historyPath, [&](Database& database) {
        const SourcePaths paths(database);
        // A suite's or a report's whole holds its tests' counts again, so over several kinds they are not added up.
        const Combine combine = kind ? Combine::Sum : Combine::Greatest;
        CodeCoverage coverage;
        // Covey numbers a line's branches in one way, but each of its readings may know only some of them.
        std::map<CodeSubject::Kind, CodeCoverage> measured;
        for (Rows rows = database.query("SELECT kind, path, detail FROM code_subjects AS s "
                                        "CROSS JOIN code_counts ON s.id = subject JOIN code_files AS f ON f.id = file "
                                        "WHERE kind = coalesce(?, kind) AND name = coalesce(?, name)",
                                        {kind ? Cell(static_cast<int>(*kind)) : Cell(nullptr), name});
             rows.next();) {
            const auto of = static_cast<CodeSubject::Kind>(rows.integer());
            std::string path = paths.restored(rows.text());
            FileCoverage file = unpackFile(rows.text(), std::move(path));
            if (of == CodeSubject::Kind::Report) {
                reconcile(coverage, std::move(file), combine);
            } else {
                measured[of].merge(std::move(file), combine);
            }
        }
        for (auto& [of, part] : measured) {
            for (FileCoverage& file : part.files) {
                reconcile(coverage, std::move(file), combine);
            }
        }
        return coverage;
    });
}

Result<CoveredCode> readCoveredCode(const std::string& historyPath)
{
    return readHistory(historyPath, [](Database& database) {
        CodeFiles files = selectCodeFiles(database);
        std::unordered_map<std::uint64_t, std::uint32_t> indices;
        for (const std::int64_t id : files.ids) {
            indices.emplace(id, indices.size());
        }
        CoveredCode code{std::move(files.paths)};
        std::vector<float> mostLines(code.files.size(), 1);
        for (Rows rows = database.query("SELECT name, kind, reach FROM code_subjects WHERE kind < 2"); rows.next();) {
            CodeReach& reach = code.tests.emplace_back(CodeReach{rows.text(), rows.flag()});
            const std::string bytes = rows.text();
            for (ByteReader in(bytes); !in.atEnd();) {
                const auto file = indices.find(in.number());
                const auto lines = static_cast<float>(in.number());
                if (file != indices.end()) {
                    reach.files.push_back(file->second);
                    reach.shares.push_back(lines);
                    mostLines[file->second] = std::max(mostLines[file->second], lines);
                }
            }
        }
        for (CodeReach& reach : code.tests) {
            for (std::size_t index = 0; index < reach.files.size(); ++index) {
                reach.shares[index] /= mostLines[reach.files[index]];
            }
        }
        return code;
    });
}

} // namespace covey
