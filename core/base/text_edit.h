#pragma once

#include <string>
#include <string_view>

namespace covey {

/// Replaces `length` bytes at `offset`.
struct TextEdit {
    std::size_t offset = 0;
    std::size_t length = 0;
    std::string replacement;

    bool changesNothing() const { return length == 0 && replacement.empty(); }
};

/// Gives the edit that takes this one back.
TextEdit applyEdit(std::string& text, const TextEdit& edit);

/// The smallest single edit that turns one text into the other.
TextEdit editBetween(std::string_view before, std::string_view after);

} // namespace covey
