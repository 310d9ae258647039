#pragma once

#include <string>
#include <vector>

namespace covey {

/// Pieces to put texts together from: the shortest literals in the sources, or without any in the library, and some
/// that most parsers know.
std::vector<std::string> wordsOf(void* library, const std::vector<std::string>& sources);

/// Empty for null.
std::string fileOfLibrary(void* library);

} // namespace covey
