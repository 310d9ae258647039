#pragma once

#include "core/base/process.h"
#include "core/runtime/compile/words.h"

namespace covey {

// The cache has a folder for each command, and in that an entry for each time that the command was run: a folder with
// what it made. An entry never changes once it is sealed, since runs of other Coveys may be using it.

/// The file in which a sealed entry notes what it was made from.
inline constexpr const char* sealName = "seal";
/// The file that lists the entries which must be kept as long as this one is in use, each ended by a zero.
inline constexpr const char* partsName = "parts";

std::string buildCacheFolder();

/// Makes the cache, and keeps it from being trimmed while the result exists.
Result<Descriptor> holdBuildCache();
/// Keeps an entry and its parts while the result exists.
Descriptor holdCacheEntry(const std::string& entry);
/// Makes a command's folder, and waits until nobody else is working in it.
Result<Descriptor> claimCacheFolder(const std::string& folder);

/// Removes unsealed entries, and the least recently used beyond the limit. It is left to whoever holds the cache.
void trimBuildCache();

/// The folders in `folder`.
Words subfoldersOf(const std::string& folder);
tl::unexpected<Problem> cannotUseCache(const std::string& why);

} // namespace covey
