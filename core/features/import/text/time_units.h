#pragma once

#include <optional>
#include <string_view>

namespace covey {

/// The seconds in "ms", "µs", "min", "Seconds"...
std::optional<double> secondsInUnit(std::string_view unit);

} // namespace covey
