#pragma once

#include "core/model/value/value.h"

#include <map>

namespace covey {

// Small tools for code in the agent language, which probing puts together as text.

using Lines = std::vector<std::string>;

inline Lines operator+(Lines first, const Lines& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Replaces each `$name` that is among the keys. What is put in is not searched again.
std::string spliced(std::string_view pattern, const std::map<std::string, std::string>& parts);
/// Renames variables and definitions, but no member, and nothing in a string or a comment.
std::string renamed(std::string_view code, const std::map<std::string, std::string>& names);
bool mentions(std::string_view code, std::string_view name);
/// Empty parts are left out, and those with an operator of lower rank are put in brackets.
std::string allOf(const Lines& tests);
std::string textLiteral(std::string_view text);

/// Whether the whole of a name fits a regular expression, whatever its letter case and underscores.
bool isNamed(std::string_view name, const std::string& pattern);
/// An empty pattern is found nowhere.
bool isFoundIn(std::string_view text, const std::string& pattern);

bool hasNoHandle(const Value& value);

} // namespace covey
