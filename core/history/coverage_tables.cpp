#include "core/history/coverage_tables.h"

#include "core/base/bytes.h"
#include "core/history/parts.h"
#include "core/results/block.h"

#include <filesystem>

namespace covey {
namespace {

std::optional<CodeCoverage> unpackStoredCoverage(std::string_view packed)
{
    const Result<std::string> bytes = unpackEvents(packed);
    return bytes ? unpackCoverage(*bytes) : std::nullopt;
}

Refusal damagedCoverage()
{
    return {message("the stored code coverage is damaged")};
}

/// Of each subject, the later measurement wins.
std::vector<Message> mergeCoverage(Database& source, Database& target)
{
    const SourcePaths there(source);
    const SourcePaths here(target);
    for (Rows subjects = source.query("SELECT id, kind, name, measured FROM code_subjects"); subjects.next();) {
        const std::int64_t id = subjects.integer();
        const CodeSubject subject = codeSubjectAt(subjects);
        if (target.integer("SELECT measured FROM code_subjects WHERE kind = ? AND name = ?",
                           {static_cast<int>(subject.kind), subject.name})
            >= subject.measured) {
            continue;
        }
        std::map<std::string, PackedFile> files;
        for (Rows rows = source.query("SELECT path, lines_found, lines_hit, branches_found, branches_hit, detail "
                                      "FROM code_counts JOIN code_files ON id = file WHERE subject = ?",
                                      {id});
             rows.next();) {
            // A path within another checkout is taken to be the same path within this one.
            const std::string written = rows.text();
            const std::string moved = here.stored(there.restored(written));
            files[moved.starts_with("./") ? moved : written]
                = {{rows.count(), rows.count(), rows.count(), rows.count()}, rows.text()};
        }
        putSubject(target, subject, files, KnownFiles::Forget);
    }
    for (Rows rows = source.query("SELECT digest, imported FROM coverage_reports"); rows.next();) {
        target.execute("INSERT OR IGNORE INTO coverage_reports VALUES (?, ?)", {rows.text(), rows.integer()});
    }
    return {};
}

/// A test's coverage stays however old it is, since it is the only one that there is of that test.
void pruneCoverage(Database& database, const PruneRule& rule)
{
    database.execute("DELETE FROM code_subjects WHERE kind = 1 AND measured < ?1 AND name = coalesce(?2, name) "
                     "AND NOT EXISTS (SELECT 1 FROM runs WHERE agent = name)",
                     {rule.startedBefore, rule.agent});
    if (!rule.agent) {
        database.execute("DELETE FROM code_subjects WHERE kind = 2 AND measured < ?", {rule.startedBefore});
        database.execute("DELETE FROM coverage_reports WHERE imported < ?", {rule.startedBefore});
    }
    database.execute("DELETE FROM code_files WHERE NOT EXISTS (SELECT 1 FROM code_counts WHERE file = code_files.id)");
}

std::vector<Message> checkCoverage(Database& database)
{
    std::vector<Message> problems;
    for (Rows rows = database.query("SELECT name, lines_found, lines_hit, branches_found, branches_hit, detail "
                                    "FROM code_counts JOIN code_subjects ON id = subject ORDER BY subject");
         rows.next();) {
        Message problem = message("the code coverage of '%1' is damaged", rows.text());
        const CodeTotals totals{rows.count(), rows.count(), rows.count(), rows.count()};
        const std::optional<CodeCoverage> coverage = unpackStoredCoverage(rows.text());
        if ((!coverage || coverage->totals() != totals) && (problems.empty() || problems.back() != problem)) {
            problems.push_back(std::move(problem));
        }
    }
    return problems;
}

} // namespace

const HistoryPart coverageTables = {mergeCoverage, pruneCoverage, checkCoverage};

SourcePaths::SourcePaths(const Database& database)
{
    std::error_code ignored;
    const std::filesystem::path folder = std::filesystem::weakly_canonical(database.folder(), ignored);
    m_root = folder.filename() == ".covey" ? folder.parent_path() : folder;
}

std::string SourcePaths::stored(const std::string& path) const
{
    return path.starts_with(m_root + "/") ? "." + path.substr(m_root.size()) : path;
}

std::string SourcePaths::restored(const std::string& stored) const
{
    return stored.starts_with("./") ? m_root + stored.substr(1) : stored;
}

CodeSubject codeSubjectAt(Rows& rows)
{
    return {static_cast<CodeSubject::Kind>(rows.integer()), rows.text(), rows.integer()};
}

PackedFile packFile(FileCoverage file)
{
    file.path.clear();
    return {file.totals(), packEvents(packCoverage({{std::move(file)}}))};
}

FileCoverage unpackFile(std::string_view detail, std::string path)
{
    std::optional<CodeCoverage> coverage = unpackStoredCoverage(detail);
    if (!coverage || coverage->files.size() != 1) {
        throw damagedCoverage();
    }
    coverage->files[0].path = std::move(path);
    return std::move(coverage->files[0]);
}

void putSubject(Database& database, const CodeSubject& subject, const std::map<std::string, PackedFile>& files,
                KnownFiles known)
{
    const int kind = static_cast<int>(subject.kind);
    if (known == KnownFiles::Forget) {
        database.execute("DELETE FROM code_subjects WHERE kind = ? AND name = ?", {kind, subject.name});
    }
    const std::int64_t id = *database.integer("INSERT INTO code_subjects VALUES (NULL, ?, ?, ?3, x'') "
                                              "ON CONFLICT (kind, name) DO UPDATE SET measured = ?3 RETURNING id",
                                              {kind, subject.name, subject.measured});
    for (const auto& [path, file] : files) {
        const CodeTotals& totals = file.totals;
        database.prepared("INSERT OR IGNORE INTO code_files (path) VALUES (?)", {path});
        database.prepared(
            "INSERT OR REPLACE INTO code_counts SELECT ?, id, ?, ?, ?, ?, ? FROM code_files WHERE path = ?",
            {id, totals.linesFound, totals.linesHit, totals.branchesFound, totals.branchesHit, Blob{file.detail},
             path});
    }
    ByteWriter reach;
    for (Rows rows = database.query("SELECT file, lines_hit FROM code_counts WHERE subject = ? AND lines_hit > 0 "
                                    "ORDER BY file",
                                    {id});
         rows.next();) {
        reach.number(rows.count());
        reach.number(rows.count());
    }
    if (reach.size() > 0) {
        database.execute("UPDATE code_subjects SET reach = ? WHERE id = ?", {Blob{reach.view()}, id});
    }
}

void insertRunCode(Database& database, std::int64_t run, const RunReport& report)
{
    if (!report.code) {
        return;
    }
    CodeCoverage coverage = report.code->coverage;
    for (const SourcePaths paths(report.agent->source.folder); FileCoverage & file : coverage.files) {
        file.path = paths.stored(file.path);
    }
    const std::string packed = packEvents(packCoverage(coverage));
    database.execute("INSERT INTO run_code VALUES (?, ?)", {run, Blob{packed}});
}

std::shared_ptr<const MeasuredCode> selectRunCode(Database& database, std::int64_t run, const Agent& agent)
{
    Rows row = database.query("SELECT coverage FROM run_code WHERE run = ?", {run});
    if (!row.next()) {
        return nullptr;
    }
    std::optional<CodeCoverage> stored = unpackStoredCoverage(row.text());
    if (!stored) {
        throw damagedCoverage();
    }
    MeasuredCode code;
    for (const SourcePaths paths(agent.source.folder); FileCoverage & file : stored->files) {
        file.path = paths.restored(file.path);
        code.coverage.merge(std::move(file), Combine::Sum);
    }
    return std::make_shared<MeasuredCode>(std::move(code));
}

} // namespace covey
