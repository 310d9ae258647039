#include "core/engine/explore/length_schedule.h"

#include <algorithm>

namespace covey {

std::size_t LengthSchedule::next(std::size_t highest)
{
    // A new level is first tried once each lower one has spent a twelfth of what it is likely to cost.
    constexpr std::uint64_t headStart = 12;
    m_levels.resize(std::max(m_levels.size(), highest + 1));
    std::size_t best = 0;
    std::uint64_t least = UINT64_MAX;
    for (std::size_t level = 0; level <= highest; ++level) {
        const bool untried = m_levels[level].cost == 0;
        const std::uint64_t due
            = untried && level > 0 ? 2 * m_levels[level - 1].cost / headStart : m_levels[level].spent;
        if (due <= least) {
            least = due;
            best = level;
        }
        if (untried) {
            break;
        }
    }
    return best;
}

void LengthSchedule::charge(std::size_t level, std::uint64_t effort)
{
    m_levels[level].spent += effort + 1;
    m_levels[level].cost = effort + 1;
}

} // namespace covey
