#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace covey {

// What of a source file can bear on a run that calls none of its functions. In doubt, these keep more.

/// C or C++ without comments, and without the bodies of plain functions.
std::string outlineOfC(std::string_view source);

/// The imports of a Python module that otherwise only defines its own names. Absent if importing it may do more.
std::optional<std::string> outlineOfPython(std::string_view source);

} // namespace covey
