#pragma once

#include "core/base/problem.h"

namespace covey {

enum class PatternSyntax : std::uint8_t {
    /// With `re.ASCII`.
    Python,
    /// With the flag `u`.
    JavaScript,
    /// Extended, with GNU's anchors, over the bytes of UTF-8 in the C locale.
    Posix,
};

/// A pattern that matches the same texts as a valid one of RE2. It has no flags and no named classes, since each
/// library reads those in its own way.
Result<std::string> portablePattern(std::string_view pattern, PatternSyntax syntax);

} // namespace covey
