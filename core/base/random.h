#pragma once

#include <cstdint>

namespace covey {

__extension__ using UInt128 = unsigned __int128;

/// Scrambles 64 bits (SplitMix64's finaliser).
constexpr std::uint64_t mix(std::uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

/// The same numbers for a seed everywhere, which the standard library's distributions do not promise.
class Random {
public:
    explicit Random(std::uint64_t seed)
        : m_state(mix(seed))
    {
    }

    std::uint64_t bits() { return mix(m_state += 0x9E3779B97F4A7C15); }
    /// From 0 up to but not including `count`.
    std::uint64_t below(std::uint64_t count) { return static_cast<std::uint64_t>(UInt128{bits()} * count >> 64); }
    /// Both ends can be drawn.
    std::int64_t between(std::int64_t low, std::int64_t high)
    {
        const std::uint64_t count = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(low) + (count == 0 ? bits() : below(count)));
    }
    /// From 0 up to but not including 1.
    double unit() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
    bool chance(double probability) { return unit() < probability; }

private:
    std::uint64_t m_state;
};

} // namespace covey
