#pragma once

#include <cmath>

namespace covey {

/// The seconds of a result whose report gives no time that can be right. A negative zero adds nothing to a sum.
inline constexpr double unknownSeconds = -0.0;

inline bool isUnknownTime(double seconds)
{
    return std::signbit(seconds);
}

} // namespace covey
