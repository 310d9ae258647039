#include "core/features/import/coverage/source_finder.h"

#include "core/base/text.h"

#include <algorithm>

namespace covey {
namespace {

std::filesystem::path normalSourcePath(std::string written)
{
    std::ranges::replace(written, '\\', '/');
    return std::filesystem::path(written).lexically_normal();
}

} // namespace

SourceFinder::SourceFinder(const std::string& report, const SourceHints& hints, const CoverageSink& sink)
    : m_hints(hints)
    , m_sink(sink)
{
    std::error_code ignored;
    m_report = std::filesystem::absolute(report, ignored);
}

void SourceFinder::add(const std::string& test, FileCoverage file)
{
    file.settle();
    if (m_hints.groups.empty()) {
        const auto [known, isNew] = m_found.try_emplace(file.path);
        file.path = isNew ? known->second = resolved(normalSourcePath(file.path)) : known->second;
        return m_sink(test, std::move(file));
    }
    const std::string path = normalSourcePath(file.path);
    ++m_groupsWithPath[path];
    // The outer groups may be folders too, or may only name the project.
    for (std::span<const std::string> groups = m_hints.groups; !groups.empty(); groups = groups.subspan(1)) {
        if (const std::optional<std::string> found = searchModule(join(groups, "/"), path)) {
            file.path = *found;
            return m_sink(test, std::move(file));
        }
    }
    m_unplaced[path].emplace_back(join(m_hints.groups, "/"), std::move(file));
}

void SourceFinder::finish()
{
    for (auto& [path, files] : std::exchange(m_unplaced, {})) {
        for (auto& [group, file] : files) {
            file.path = m_groupsWithPath[path] > 1 ? (std::filesystem::path(group) / path).string() : resolved(path);
            m_sink("", std::move(file));
        }
    }
}

std::optional<std::string> SourceFinder::search(const std::filesystem::path& path) const
{
    std::vector<std::filesystem::path> starts(m_hints.roots.begin(), m_hints.roots.end());
    for (std::filesystem::path folder = m_report; folder.has_relative_path();) {
        starts.push_back(folder = folder.parent_path());
    }
    std::error_code ignored;
    for (const std::filesystem::path& start : starts) {
        if (is_regular_file(start / path, ignored)) {
            return canonical(start / path, ignored);
        }
    }
    return std::nullopt;
}

/// Where Maven, Gradle and Ant keep a module's sources.
std::optional<std::string> SourceFinder::searchModule(const std::filesystem::path& module,
                                                      const std::filesystem::path& path) const
{
    for (const char* sources : {"src/main/java", "src/main/kotlin", "src/main/scala", "src/main/groovy", "src", ""}) {
        if (std::optional<std::string> found = search(module / sources / path)) {
            return found;
        }
    }
    return std::nullopt;
}

std::string SourceFinder::resolved(const std::filesystem::path& path) const
{
    return (m_hints.isJacoco ? searchModule("", path) : search(path)).value_or(path);
}

} // namespace covey
