#include "core/engine/explore/ladder.h"

#include <algorithm>

namespace covey {

std::size_t Ladder::next(std::size_t highest)
{
    // A new rung is tried once each lower one has had this part of what it will cost.
    constexpr std::uint64_t advance = 12;
    m_rungs.resize(std::max(m_rungs.size(), highest + 1));
    std::size_t best = 0;
    std::uint64_t least = UINT64_MAX;
    for (std::size_t rung = 0; rung <= highest; ++rung) {
        const bool untried = m_rungs[rung].cost == 0;
        const std::uint64_t due
            = untried ? (rung == 0 ? 0 : 2 * m_rungs[rung - 1].cost / advance) : m_rungs[rung].spent;
        if (due <= least) {
            least = due;
            best = rung;
        }
        if (untried) {
            break;
        }
    }
    return best;
}

void Ladder::charge(std::size_t rung, std::uint64_t effort)
{
    m_rungs[rung].spent += effort + 1;
    m_rungs[rung].cost = effort + 1;
}

} // namespace covey
