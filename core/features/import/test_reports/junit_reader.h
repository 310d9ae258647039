#pragma once

#include "core/base/problem.h"
#include "core/results/test_cycle.h"

#include <functional>

namespace covey {

/// Told how many bytes have been read. Returning false stops the reading, with an error.
using ReadProgress = std::function<bool(std::uint64_t bytes)>;

/// A result for each `testcase` element, at any depth, so names may repeat, and one for each failure of a suite
/// outside its tests. Tests' output is not kept in memory. The origin has what the report says of itself.
Result<TestCycle> readJunit(const std::string& path, const ReadProgress& progress = {});

/// Empty if the text does not open an XML element.
std::string rootElementOf(const std::string& path);

} // namespace covey
