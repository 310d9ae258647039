#pragma once

#include "core/features/import/coverage/readers.h"

#include <filesystem>
#include <map>

namespace covey {

/// Resolves a report's paths, and passes its files on. A path becomes absolute if the file is found from one of the
/// report's roots, or from a folder above the report.
class SourceFinder {
public:
    SourceFinder(const std::string& report, const SourceHints& hints, const CoverageSink& sink);

    void add(const std::string& test, FileCoverage file);
    /// Passes on the files of groups whose folder was not found. Those that share a path get their group's name before
    /// it.
    void finish();

private:
    std::optional<std::string> search(const std::filesystem::path& path) const;
    std::optional<std::string> searchModule(const std::filesystem::path& module,
                                            const std::filesystem::path& path) const;
    std::string resolved(const std::filesystem::path& path) const;

    std::filesystem::path m_report;
    const SourceHints& m_hints;
    const CoverageSink& m_sink;
    std::map<std::string, std::string> m_found;
    /// By path, each with its group.
    std::map<std::string, std::vector<std::pair<std::string, FileCoverage>>> m_unplaced;
    std::map<std::string, std::size_t> m_groupsWithPath;
};

} // namespace covey
