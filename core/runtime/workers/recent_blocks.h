#pragma once

#include "core/base/process.h"

#include <deque>

namespace covey {

/// The end of a run's journal, packed. Older blocks of a long last episode go to a file without a name, so that they
/// take no memory; what a full disk refuses stays in memory.
class RecentBlocks {
public:
    void add(std::string packed, std::size_t eventBytes, bool opensEpisode);
    /// From the block that holds the last Reset.
    std::string lastEpisodeEvents() const;
    /// Of the last million steps or so, which may start in the middle of an episode.
    std::string events() const { return eventsFrom(0); }

private:
    struct HeldBlock {
        std::string packed;
        std::size_t eventBytes = 0;
    };

    bool spill(const std::string& packed);
    std::string eventsFrom(std::size_t first) const;

    std::deque<HeldBlock> m_held;
    std::size_t m_heldBytes = 0;
    /// How many of those held come before the last episode.
    std::size_t m_earlier = 0;
    Descriptor m_file;
    /// Where each spilled block starts, and the last one ends.
    std::vector<off_t> m_offsets{0};
};

} // namespace covey
