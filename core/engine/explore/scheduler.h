#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace covey {

/// Shares a run's effort among its ways to explore. Each has a usual share, and up to four times that while it pays.
class Scheduler {
public:
    explicit Scheduler(std::size_t ways)
        : m_accounts(ways)
    {
    }

    /// One of those that have work. Of equals the first goes first.
    std::size_t next(const std::function<bool(std::size_t way)>& hasWork);
    /// For the way that went last.
    void charge(std::uint64_t effort, double usualShare, bool hasFound);

private:
    struct Account {
        double spent = 0;
        /// Its effort, each part divided by the share that it had then.
        double charged = 0;
        double pay = 0;
    };

    std::vector<Account> m_accounts;
    std::size_t m_last = 0;
};

} // namespace covey
