#pragma once

#include <chrono>
#include <cstdint>

namespace covey {

/// A clock that costs half of the standard one, which is read twice in every step.
inline std::uint64_t readTicks()
{
#ifdef __x86_64__
    return __builtin_ia32_rdtsc();
#else
    return std::chrono::steady_clock::now().time_since_epoch().count();
#endif
}

/// Measured once, which takes a fifth of a millisecond.
double tickNanoseconds();

} // namespace covey
