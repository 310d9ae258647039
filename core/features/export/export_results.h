#pragma once

#include "core/base/problem.h"

#include <functional>

namespace covey {

/// Every cycle's results as the CSV that `history import` reads, in pieces. Gives the number of cycles.
Result<std::uint64_t> exportResults(const std::string& historyPath, const std::function<void(std::string_view)>& write);

} // namespace covey
