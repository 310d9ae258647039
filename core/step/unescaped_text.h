#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace covey {

/// Text with a layer of escapes undone, which knows where its bytes came from.
struct UnescapedText {
    std::string text;
    /// For each byte, and for the end: the offset in the escaped text.
    std::vector<std::uint32_t> origins;
};

/// Undoes those of URLs and forms, of HTML and XML, and of the string literals of JSON, Python, JavaScript, C and
/// shells, all at once. Nothing if there are none.
std::optional<UnescapedText> unescapeOnce(std::string_view text);

} // namespace covey
