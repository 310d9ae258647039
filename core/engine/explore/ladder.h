#pragma once

#include <cstdint>
#include <vector>

namespace covey {

/// Shares effort among episodes of sizes that double from rung to rung, so that small ones stay frequent
/// while ever larger ones are tried.
class Ladder {
public:
    /// The rung whose turn it is, up to `highest`.
    std::size_t next(std::size_t highest);
    void charge(std::size_t rung, std::uint64_t effort);

private:
    struct Rung {
        std::uint64_t spent = 0;
        /// Of its last episode.
        std::uint64_t cost = 0;
    };
    std::vector<Rung> m_rungs;
};

} // namespace covey
