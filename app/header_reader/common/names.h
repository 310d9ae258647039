#pragma once

#include <string>

namespace covey {

/// Whether one of the words is a word of a name in snake_case or camelCase.
bool hasWord(std::string name, const std::string& words, const std::string& after = "([_0-9].*)?");
bool isLengthName(const std::string& name);
bool isPathName(const std::string& name);
bool soundsLikeDestroyer(const std::string& name);

} // namespace covey
