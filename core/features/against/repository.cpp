#include "core/features/against/repository.h"

#include "core/base/run_program.h"
#include "core/base/text.h"

#include <algorithm>
#include <set>

namespace covey {
namespace {

namespace fs = std::filesystem;

/// Gives its output.
Result<std::string> askGit(const fs::path& folder, std::vector<std::string> arguments,
                           ProcessEnvironment environment = {}, const std::function<bool()>& isCancelled = {})
{
    // With these it runs no hook, writes nothing into .git, and leaves out no file.
    arguments.insert(arguments.begin(),
                     {"git", "--no-optional-locks", "-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false",
                      "-c", "core.splitIndex=false", "-c", "core.sparseCheckout=false", "-c",
                      "diff.autoRefreshIndex=false"});
    Result<ProgramResult> git
        = runProgram({std::move(arguments), std::move(environment), folder}, {.isCancelled = isCancelled});
    if (git && git->status != 0) {
        return fail(message("git failed: %1", toValidUtf8(trimmed(git->errors))));
    }
    return git.map([](ProgramResult& done) { return std::move(done.output); });
}

bool holdsDependencies(const fs::path& folder)
{
    std::error_code ignored;
    return (folder.filename() == "node_modules" && is_directory(folder, ignored))
        || exists(folder / "pyvenv.cfg", ignored) || exists(folder / "conda-meta", ignored);
}

} // namespace

bool liesIn(const fs::path& path, const fs::path& folder)
{
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

std::optional<Repository> Repository::around(const std::string& folder)
{
    const std::string top = askGit(folder, {"rev-parse", "--show-toplevel"}).value_or("");
    return top.size() < 2 ? std::nullopt : std::optional(Repository(top.substr(0, top.size() - 1)));
}

std::optional<std::string> Repository::commitOf(const std::string& revision) const
{
    const std::string commit(trimmed(
        askGit(m_root, {"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"}).value_or("")));
    return commit.empty() || commit.starts_with('^') ? std::nullopt : std::optional(commit);
}

bool Repository::holds(const std::string& commit, const fs::path& path) const
{
    const std::string inside = path == m_root ? "" : path.lexically_relative(m_root).string();
    return liesIn(path, m_root) && askGit(m_root, {"cat-file", "-e", commit + ":" + inside});
}

bool Repository::isAsIn(const std::string& commit) const
{
    return askGit(m_root, {"diff", "--quiet", "--no-ext-diff", commit, "--"}).has_value();
}

bool Repository::isInstalled(const fs::path& path) const
{
    for (fs::path folder = path; folder != m_root && liesIn(folder, m_root); folder = folder.parent_path()) {
        if (holdsDependencies(folder)) {
            return true;
        }
    }
    return false;
}

Result<> Repository::exportCommit(const std::string& commit, const fs::path& to, const std::string& scratch,
                                  const std::function<bool()>& isCancelled) const
{
    const ProcessEnvironment ownIndex{{"GIT_INDEX_FILE", scratch + "/index"}};
    std::error_code ignored;
    fs::remove(ownIndex[0].second, ignored);
    create_directories(to, ignored);
    const auto git = [&](std::vector<std::string> arguments) {
        return askGit(m_root, std::move(arguments), ownIndex, isCancelled);
    };
    const Result<std::string> files
        = git({"read-tree", "--no-recurse-submodules", commit})
              .and_then([&](const auto&) { return git({"checkout-index", "--all", "--prefix=" + to.string() + "/"}); })
              .and_then([&](const auto&) { return git({"ls-files", "--stage", "-z"}); });
    if (!files) {
        return fail(files.error());
    }
    constexpr std::string_view submoduleMode = "160000 ";
    for (std::string_view entry : split(*files, '\0')) {
        const std::string_view name = entry.substr(entry.find('\t') + 1);
        // One that has not been checked out stays empty, as it is in the working copy.
        if (entry.starts_with(submoduleMode) && exists(m_root / name / ".git", ignored)) {
            entry.remove_prefix(submoduleMode.size());
            const std::string itsCommit(entry.substr(0, entry.find(' ')));
            if (const Result<> done
                = Repository(m_root / name).exportCommit(itsCommit, to / name, scratch, isCancelled);
                !done) {
                return fail(message("the submodule '%1': %2", toValidUtf8(name), done.error().message));
            }
        }
    }
    return {};
}

Result<> Repository::linkDependencies(const fs::path& to, const fs::path& folder) const
{
    const Result<std::string> untracked = askGit(m_root, {"ls-files", "--others", "--directory", "-z"});
    if (!untracked) {
        return fail(untracked.error());
    }
    std::set<fs::path> candidates;
    for (const std::string_view name : split(*untracked, '\0')) {
        candidates.insert(m_root / name.substr(0, name.size() - (name.ends_with('/') ? 1 : 0)));
    }
    std::error_code ignored;
    for (fs::path above = folder; above != above.parent_path(); above = above.parent_path()) {
        if (liesIn(above, m_root)) {
            candidates.insert(fs::directory_iterator(above, ignored), fs::directory_iterator());
        } else if (holdsDependencies(above / "node_modules")) {
            create_directory_symlink(above / "node_modules", to.parent_path() / "node_modules", ignored);
        }
    }
    for (const fs::path& candidate : candidates) {
        const fs::path link = to / candidate.lexically_relative(m_root);
        // A link among the commit's files must not lead us to write elsewhere.
        if (!candidate.has_filename() || !holdsDependencies(candidate) || exists(link, ignored)
            || !liesIn(weakly_canonical(link, ignored), weakly_canonical(to, ignored))) {
            continue;
        }
        create_directories(link.parent_path(), ignored);
        if (candidate.filename() == "node_modules") {
            linkPackages(candidate, to);
        } else {
            create_directory_symlink(candidate, link, ignored);
        }
    }
    return {};
}

/// One by one, since a workspace's own packages are links into the working copy, and must lead into the export.
void Repository::linkPackages(const fs::path& packages, const fs::path& to) const
{
    std::error_code ignored;
    const auto exported = [&](const fs::path& path) { return to / path.lexically_relative(m_root); };
    create_directory(exported(packages), ignored);
    for (const fs::directory_entry& entry : fs::directory_iterator(packages, ignored)) {
        const fs::path real = weakly_canonical(entry.path(), ignored);
        if (entry.path().filename().string().starts_with('@')) {
            linkPackages(entry.path(), to);
        } else {
            const bool isOwn = liesIn(real, m_root) && !isInstalled(real);
            create_symlink(isOwn ? exported(real) : real, exported(entry.path()), ignored);
        }
    }
}

} // namespace covey
