#pragma once

#include "core/base/problem.h"

#include <filesystem>
#include <functional>
#include <optional>

namespace covey {

/// Whether `path` is `folder` or lies in it, going by their names.
bool liesIn(const std::filesystem::path& path, const std::filesystem::path& folder);

/// A git working copy. Nothing here writes to it, or to its `.git`.
class Repository {
public:
    /// Absent if there is none, or no git.
    static std::optional<Repository> around(const std::string& folder);

    const std::filesystem::path& root() const { return m_root; }
    std::optional<std::string> commitOf(const std::string& revision) const;
    /// `path` is absolute.
    bool holds(const std::string& commit, const std::filesystem::path& path) const;
    /// Whether the files that git tracks are certainly as in the commit.
    bool isAsIn(const std::string& commit) const;
    /// Whether it lies in a `node_modules` or in an environment of Python's.
    bool isInstalled(const std::filesystem::path& path) const;

    /// Writes the commit's files, with those of its submodules, to `to`. It keeps an index in `scratch`.
    Result<> exportCommit(const std::string& commit, const std::filesystem::path& to, const std::string& scratch,
                          const std::function<bool()>& isCancelled) const;
    /// Links the untracked dependencies into an export: those beside tracked files, and those at or above `folder`.
    /// Nothing else that is untracked, since it may have been built from the working copy.
    Result<> linkDependencies(const std::filesystem::path& to, const std::filesystem::path& folder) const;

private:
    explicit Repository(std::filesystem::path root)
        : m_root(std::move(root))
    {
    }
    void linkPackages(const std::filesystem::path& packages, const std::filesystem::path& to) const;

    std::filesystem::path m_root;
};

} // namespace covey
