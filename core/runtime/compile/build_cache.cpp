#include "core/runtime/compile/build_cache.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <set>

namespace covey {
namespace {

constexpr std::uintmax_t mostCachedBytes = std::uintmax_t{2} << 30;

/// A file in the folder bears the lock, since NFS locks no folders. Empty if it cannot be had.
Descriptor lockIn(const std::string& folder, int how)
{
    Descriptor lock(open((folder + "/lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    while (lock && flock(lock.get(), how) != 0) {
        if (errno != EINTR) {
            return {};
        }
    }
    return lock;
}

Result<Descriptor> makeAndLock(const std::string& folder, int how)
{
    std::error_code error;
    if (std::filesystem::create_directories(folder, error)) {
        // It holds the user's code.
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
    }
    Descriptor lock = error ? Descriptor() : lockIn(folder, how);
    if (!lock) {
        return cannotUseCache(error ? error.message() : std::strerror(errno));
    }
    return lock;
}

struct CacheEntry {
    std::string folder;
    /// Absent if it is not sealed.
    std::optional<std::filesystem::file_time_type> lastUse;
    std::uintmax_t bytes = 0;
};

CacheEntry measureEntry(const std::string& folder)
{
    CacheEntry entry{folder};
    std::error_code error;
    std::error_code ignored;
    for (std::filesystem::directory_iterator file(folder, error), end; !error && file != end; file.increment(error)) {
        entry.bytes += file->is_regular_file(ignored) ? file->file_size(ignored) : 0;
        if (file->path().filename() == sealName) {
            entry.lastUse = file->last_write_time(ignored);
        }
    }
    return entry;
}

} // namespace

std::string buildCacheFolder()
{
    const std::string chosen = environmentVariable("XDG_CACHE_HOME");
    const std::string home = chosen.starts_with('/') ? chosen : environmentVariable("HOME") + "/.cache";
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(home + "/covey/builds", ignored), ignored);
}

tl::unexpected<Problem> cannotUseCache(const std::string& why)
{
    return fail(
        message("cannot keep the build in '%1': %2; XDG_CACHE_HOME names another folder", buildCacheFolder(), why));
}

Words subfoldersOf(const std::string& folder)
{
    Words folders;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code ignored; entry->is_directory(ignored) && !entry->is_symlink(ignored)) {
            folders.push_back(entry->path());
        }
    }
    return folders;
}

Result<Descriptor> holdBuildCache()
{
    return makeAndLock(buildCacheFolder(), LOCK_SH);
}

Descriptor holdCacheEntry(const std::string& entry)
{
    return lockIn(entry, LOCK_SH);
}

Result<Descriptor> claimCacheFolder(const std::string& folder)
{
    return makeAndLock(folder, LOCK_EX);
}

void trimBuildCache()
{
    const std::string cache = buildCacheFolder();
    const Descriptor alone = cache.empty() ? Descriptor() : lockIn(cache, LOCK_EX | LOCK_NB);
    if (!alone) {
        return;
    }
    const Words commands = subfoldersOf(cache);
    std::vector<CacheEntry> entries;
    std::set<std::string> held;
    std::uintmax_t bytes = 0;
    for (const std::string& command : commands) {
        for (const std::string& folder : subfoldersOf(command)) {
            bytes += entries.emplace_back(measureEntry(folder)).bytes;
            const std::string parts = readFile(std::filesystem::path(folder) / partsName).value_or("");
            if (!parts.empty() && !lockIn(folder, LOCK_EX | LOCK_NB)) {
                held.insert(folder);
                std::ranges::for_each(split(parts, '\0'), [&](std::string_view part) { held.emplace(part); });
            }
        }
    }
    std::ranges::sort(entries, {}, &CacheEntry::lastUse);
    std::error_code ignored;
    for (const CacheEntry& entry : entries) {
        if ((!entry.lastUse || bytes > mostCachedBytes) && !held.contains(entry.folder)) {
            std::filesystem::remove_all(entry.folder, ignored);
            bytes -= entry.bytes;
        }
    }
    for (const std::string& command : commands) {
        if (subfoldersOf(command).empty()) {
            std::filesystem::remove_all(command, ignored);
        }
    }
}

} // namespace covey
