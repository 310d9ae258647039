#pragma once

#include "core/base/message.h"
#include "core/results/team/cycle.h"

namespace covey::team {

/// Why a member that no change can affect does not run. Stored cycles tell such a member by these words.
Message ruledOutReason();

/// Absent if it neither ran nor is out of order. A test that skipped itself is inconclusive.
std::optional<Verdict> verdictOf(const Standing& standing);

/// How the members of a cycle ended.
struct CycleTally {
    std::uint64_t members = 0;
    std::uint64_t ran = 0;
    std::uint64_t passed = 0;
    std::uint64_t failed = 0;
    std::uint64_t outOfOrder = 0;
    /// Counts only agents: a test that checked nothing is `skipped`.
    std::uint64_t inconclusive = 0;
    std::uint64_t skipped = 0;
    /// Those that no change can have affected.
    std::uint64_t ruledOut = 0;
    bool wasStopped = false;

    void add(const Standing& standing, bool isTest, std::uint64_t count = 1);
    /// On the whole cycle.
    Verdict verdict() const;
    /// Empty unless it is inconclusive, or passed with nothing to run.
    Message why() const;
};

CycleTally tallyOf(const Cycle& cycle);

/// A stored cycle, as a list shows it.
struct ListedCycle : CycleSummary {
    CycleTally tally;
};

/// "parser" for a decision or a broadcast, and "parser → lexer" for a message to one peer.
std::string partiesOf(const Cycle& cycle, const Event& event);

} // namespace covey::team
