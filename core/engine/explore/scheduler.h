#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace covey {

/// Shares a run's effort among its ways to explore. Each has a usual share, and up to four times that while it pays.
class Scheduler {
public:
    explicit Scheduler(std::size_t ways)
        : m_accounts(ways)
    {
    }

    /// By way, the usual shares; 0 for one that has nothing to do. Of equals the first goes first.
    std::size_t next(std::span<const double> shares);
    /// For the way that went last. `pay` is from 0, if it found nothing, to 1.
    void charge(std::uint64_t effort, double pay);

private:
    struct Account {
        double spent = 0;
        /// Its effort, each part divided by the share that it had then.
        double charged = 0;
        double pay = 0;
    };

    std::vector<Account> m_accounts;
    std::size_t m_last = 0;
    double m_share = 1;
};

} // namespace covey
