#pragma once

#include <cstdint>

namespace covey {

enum class HistoryAccess : std::uint8_t {
    Read, ///< Changes nothing. A history that does not exist reads as an empty one
    Write, ///< Makes the history if need be, and brings an older one up to date
};

} // namespace covey
