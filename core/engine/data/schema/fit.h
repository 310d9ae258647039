#pragma once

#include <cstdint>

namespace covey {

/// Unsure is where validators disagree, as on a format or on 0.3 being a multiple of 0.1. Valid data gets Yes, and a
/// near miss gets No. The lesser of two is their conjunction, and the greater their disjunction.
enum class Fit : std::uint8_t { No, Unsure, Yes };

inline Fit fitIf(bool holds)
{
    return holds ? Fit::Yes : Fit::No;
}
inline Fit operator!(Fit fit)
{
    return fit == Fit::Unsure ? fit : fitIf(fit == Fit::No);
}

} // namespace covey
