#pragma once

#include <optional>
#include <string>

namespace covey {

/// An expression that draws strings which match a regular expression. Nothing for one with look-around or
/// back-references. Open-ended repeats are stretched or cut to keep the whole between the two lengths, where one can
/// be.
std::optional<std::string> drawMatching(std::string_view pattern, std::size_t shortest, std::size_t longest);

/// A string as the agent language spells it.
std::string celString(std::string_view text);

} // namespace covey
