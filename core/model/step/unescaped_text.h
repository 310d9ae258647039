#pragma once

#include <optional>
#include <string>
#include <vector>

namespace covey {

/// Text with a layer of escapes undone, which knows where its bytes came from.
struct UnescapedText {
    /// Where an escape that changed the length ends: here, and in the escaped text.
    struct Shift {
        std::size_t plain = 0;
        std::size_t escaped = 0;
    };

    std::string text;
    std::vector<Shift> shifts{{}};

    /// The offset in the escaped text.
    std::size_t originOf(std::size_t offset) const;
};

/// Undoes those of URLs and forms, of HTML and XML, and of the string literals of JSON, Python, JavaScript, C and
/// shells, all at once. Nothing if there are none.
std::optional<UnescapedText> unescapeOnce(std::string_view text);

} // namespace covey
