#pragma once

#include "core/runtime/compile/recipe.h"

namespace covey {

struct BuiltLibrary {
    /// In an entry of the cache.
    std::string path;
    bool wasCached = false;
};

/// Compiles what the cache lacks, several files at a time, and links. The caller holds the cache.
Result<BuiltLibrary> buildLibrary(const Recipe& recipe, const std::string& folder);

} // namespace covey
