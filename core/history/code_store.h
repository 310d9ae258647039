#pragma once

#include "core/base/problem.h"
#include "core/model/code/code_scope.h"
#include "core/results/code_subject.h"

#include <map>

namespace covey {

class Database;

/// A FileCoverage without its path, compressed.
struct PackedFile {
    CodeTotals totals;
    std::string detail;
};

/// Coverage on its way into the history, held in the little room that it takes there.
class CoverageBatch {
public:
    /// What is added twice adds up. Of a test, only the files that it reaches are kept.
    void add(CodeSubject::Kind kind, const std::string& name, FileCoverage file);
    void add(CodeSubject::Kind kind, const std::string& name, const CodeCoverage& coverage);
    bool empty() const { return m_subjects.empty(); }

    /// Inside Database::write(). Takes the place of what was known of its subjects in its files, since one test may be
    /// spread over several reports.
    void storeImported(Database& database) const;
    /// In a write of its own. Takes the place of all that was known of its subjects.
    Result<> store(const std::string& historyPath) const;

private:
    /// By subject, then by path.
    std::map<std::pair<CodeSubject::Kind, std::string>, std::map<std::string, PackedFile>> m_subjects;
};

/// Inside Database::write(): notes the SHA-256 of an imported file, and gives whether it is new.
bool noteCoverageReport(Database& database, const std::string& digest);

// These change nothing. A history that does not exist is an empty one.

Result<std::vector<CodeSubject>> codeSubjects(const std::string& historyPath);
/// Each subject that has counts for a file of the scope, even if they are all 0.
Result<std::vector<Coverer>> coverersOf(const std::string& historyPath, const CodeScope& scope);
/// Empty if it was never measured. With no name, the sum of all of that kind; with no kind either, the
/// greatest counts of all.
Result<CodeCoverage> storedCoverage(const std::string& historyPath, std::optional<CodeSubject::Kind> kind = {},
                                    const std::optional<std::string>& name = {});

} // namespace covey
