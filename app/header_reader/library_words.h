#pragma once

#include <string>
#include <vector>

namespace covey {

/// Pieces to put texts together from: the shortest string literals in a library that is loaded, and some that most
/// parsers know.
std::vector<std::string> wordsOf(void* library);

/// Empty for null.
std::string fileOfLibrary(void* library);

} // namespace covey
