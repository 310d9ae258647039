#pragma once

#include "core/base/problem.h"
#include "core/runtime/compile/words.h"

#include <map>
#include <mutex>
#include <set>

namespace covey {

std::string contentName(std::string_view bytes);

/// What a command was made from.
struct StepInputs {
    /// That it read.
    Words files;
    /// In which a new file could hide one of those.
    Words searchFolders;
};

/// Notes in the cache entry how its inputs are now. It stays unsealed if one has changed since `started`, a file that
/// was written just before the command ran, since the command may have seen either version.
Result<> sealEntry(const std::string& entry, const StepInputs& inputs, const std::string& started);

/// Judges seals. It reads each file and folder once, and threads may share it.
class SealChecker {
public:
    /// Whether the entry is whole, and the command would make the same again.
    bool holds(const std::string& entry);

    /// Empty if it cannot be read.
    std::string digestOf(const std::string& file);
    /// Stands for all that lies in the search folders under the names of the files and of their folders.
    std::string namesakesOf(const StepInputs& inputs);

private:
    void addNamesakes(const std::string& folder, const std::set<std::string_view>& names, int depth,
                      std::string& found);

    std::mutex m_mutex;
    std::map<std::string, std::string> m_digests;
    std::map<std::string, Words> m_listings;
};

} // namespace covey
