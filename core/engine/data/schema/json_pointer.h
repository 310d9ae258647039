#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace covey {

/// A name as a step of a JSON Pointer: "a/b" is "/a~1b".
std::string pointerStep(std::string_view name);
/// The names along a JSON Pointer.
std::vector<std::string> pointerNames(std::string_view pointer);

} // namespace covey
