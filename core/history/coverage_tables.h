#pragma once

#include "core/history/code_store.h"
#include "core/history/database.h"
#include "core/model/code/measured_code.h"
#include "core/results/run_report.h"

namespace covey {

// For this folder alone. They throw as Database's statements do.

/// Stores paths from a folder, marked by a leading "./", so that a workspace can move.
class SourcePaths {
public:
    explicit SourcePaths(const Database& database);
    explicit SourcePaths(std::string root)
        : m_root(std::move(root))
    {
    }
    std::string stored(const std::string& path) const;
    std::string restored(const std::string& stored) const;

private:
    std::string m_root;
};

/// Reads the columns kind, name and measured.
CodeSubject codeSubjectAt(Rows& rows);
PackedFile packFile(FileCoverage file);
FileCoverage unpackFile(std::string_view detail, std::string path);

enum class KnownFiles : std::uint8_t { Forget, Keep };
/// `files` are by their stored paths.
void putSubject(Database& database, const CodeSubject& subject, const std::map<std::string, PackedFile>& files,
                KnownFiles known);

void insertRunCode(Database& database, std::int64_t run, const RunReport& report);
/// Null if the run measured none.
std::shared_ptr<const MeasuredCode> selectRunCode(Database& database, std::int64_t run, const Agent& agent);

} // namespace covey
