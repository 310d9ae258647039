#pragma once

#include "core/base/problem.h"

namespace covey {

/// Refuses a file of more than `limit` bytes without reading it all.
Result<std::string> readFile(const std::string& path, std::size_t limit = std::size_t{1} << 30);

} // namespace covey
