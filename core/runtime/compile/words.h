#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace covey {

/// A command, or a part of one.
using Words = std::vector<std::string>;

inline void append(Words& words, const Words& more)
{
    words.insert(words.end(), more.begin(), more.end());
}

/// Splits as a shell does, by blanks, quotes and backslashes. Nothing is expanded.
Words shellWords(std::string_view line);

/// What the first rule of a compiler's dependency file depends on.
Words compilerDependencies(std::string_view text);
/// The same for a linker's, which has one on each line, and may leave their blanks unescaped.
Words linkerDependencies(std::string_view text);

} // namespace covey
