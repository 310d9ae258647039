#include "core/engine/explore/scheduler.h"

#include <cmath>

namespace covey {

std::size_t Scheduler::next(const std::function<bool(std::size_t)>& hasWork)
{
    double least = INFINITY;
    // The first ways are the dearest to ask, so they are asked last.
    for (std::size_t way = m_accounts.size(); way-- > 0;) {
        if (m_accounts[way].charged <= least && hasWork(way)) {
            least = m_accounts[way].charged;
            m_last = way;
        }
    }
    return m_last;
}

void Scheduler::charge(std::uint64_t effort, double usualShare, bool hasFound)
{
    Account& account = m_accounts[m_last];
    const auto cost = static_cast<double>(effort + 1);
    // Finds grow rarer as a run goes on, so each is remembered for longer.
    const double memory = 20 + account.spent / 8;
    account.pay = hasFound ? 1 : account.pay * std::exp(-cost / memory);
    account.spent += cost;
    account.charged += cost / (usualShare * (1 + 3 * account.pay));
}

} // namespace covey
