#include "core/engine/explore/scheduler.h"

#include <algorithm>
#include <cmath>

namespace covey {

std::size_t Scheduler::next(std::span<const double> shares)
{
    double least = INFINITY;
    for (std::size_t way = 0; way < shares.size(); ++way) {
        if (shares[way] > 0 && m_accounts[way].charged < least) {
            least = m_accounts[way].charged;
            m_last = way;
        }
    }
    m_share = shares[m_last];
    return m_last;
}

void Scheduler::charge(std::uint64_t effort, double pay)
{
    Account& account = m_accounts[m_last];
    const auto cost = static_cast<double>(effort + 1);
    // Finds grow rarer as a run goes on, so each is remembered for longer.
    const double memory = 20 + account.spent / 8;
    account.pay = std::max(pay, account.pay * std::exp(-cost / memory));
    account.spent += cost;
    account.charged += cost / (m_share * (1 + 3 * account.pay));
}

} // namespace covey
