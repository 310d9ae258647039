#pragma once

#include <cstdint>

namespace covey {

/// Whether a value is valid. Unsure is for where validators disagree, as on a format or on 0.3 being a multiple of 0.1:
/// valid data must get Yes, and a near miss No. std::min of two is their conjunction, and std::max their disjunction.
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
