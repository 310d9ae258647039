#pragma once

#include "core/features/author/json_path.h"
#include "core/model/value/value.h"

namespace covey {

/// A file's line ends and indentation, which new text in it follows.
struct TextStyle {
    /// Empty in a file of one line.
    std::string newline = "\n";
    std::string indent = "  ";

    static TextStyle of(std::string_view text, const Json& root);
};

/// JSON for the value at `path` of an agent, on a line that starts with `margin`.
std::string layOut(const Value& value, const JsonPath& path = {}, const TextStyle& style = {},
                   const std::string& margin = {});

/// Fields stand in the order of their ranks, as in the manual. The user's own names all rank last.
std::size_t fieldRank(const JsonPath& object, std::string_view key);

} // namespace covey
