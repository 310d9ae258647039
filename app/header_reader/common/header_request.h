#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace covey {

/// What `covey new --header` was asked for.
struct HeaderRequest {
    enum class CBinding : std::uint8_t { Never, IfNeeded, Always };
    /// A file's absolute path, or a name on the include path. It may be a source file.
    std::string header;
    /// The same, as a binding is to spell it.
    std::string include;
    /// Empty for those that the header defines.
    std::vector<std::string> classes;
    /// For the header's language.
    std::vector<std::string> flags;
    CBinding cBinding = CBinding::Never;
    /// The files that Covey is to compile.
    std::vector<std::string> sources;
    /// What dlopen() gave for the library that defines the rest; null if there is none.
    void* library = nullptr;
};

} // namespace covey
