#pragma once

#include <cstdint>
#include <vector>

namespace covey {

/// Shares effort equally among levels of episode length, each twice the one below, so that short episodes stay frequent
/// while ever longer ones are tried.
class LengthSchedule {
public:
    /// The level whose turn it is, up to `highest`.
    std::size_t next(std::size_t highest);
    void charge(std::size_t level, std::uint64_t effort);

private:
    struct Level {
        std::uint64_t spent = 0;
        /// Of its last episode.
        std::uint64_t cost = 0;
    };
    std::vector<Level> m_levels;
};

} // namespace covey
