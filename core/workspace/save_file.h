#pragma once

#include "core/base/problem.h"

namespace covey {

/// Replaces the file whole, or leaves it as it was.
Result<> saveFile(const std::string& path, std::string_view contents);

} // namespace covey
