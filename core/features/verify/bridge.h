#pragma once

#include "core/features/verify/verification.h"

#include <array>

namespace covey {

/// The four checks that lead from testing to proof. Neighbours differ in one thing only.
enum class BridgeCheck : std::uint8_t { Tests, CodeInScope, ModelInScope, WholeModel };
inline constexpr std::size_t bridgeChecks = 4;

Message titleOf(BridgeCheck check);

inline constexpr std::uint64_t usualBridgeDepth = 6;
inline constexpr double usualBridgeSeconds = 10;

struct BridgeOptions {
    /// Its depth is the scope of the two enumerations. Its time and memory are for each check. Where the user gave no
    /// depth or time, the usual ones hold.
    SearchScope scope;
    unsigned threads = 0;
    ExploreOptions tests{.steps = 100'000};
    /// Told when a check begins, and then a few times a second. For the tests, `transitions` counts their steps.
    std::function<void(BridgeCheck check, const SearchStatistics& soFar)> onProgress;
};

/// One thing that is wrong, and how each check came upon it.
struct BridgeIssue {
    std::array<std::optional<Finding>, bridgeChecks> byCheck;

    const std::optional<Finding>& in(BridgeCheck check) const { return byCheck[static_cast<std::size_t>(check)]; }
    /// The check with the shortest way to it; of equals, the first.
    BridgeCheck clearest() const;
};

/// What the comparison of two neighbours shows.
struct Conclusion {
    enum class Type : std::uint8_t {
        Agree,
        AgreeInScope,
        NotCompared,
        TestsTooWeak,
        ScopeTooSmall,
        ModelAndCodeDiffer,
        ScopeMisses
    };
    Type type = Type::Agree;
    /// Indices into Bridge::issues.
    std::vector<std::size_t> issues;

    /// "agree", "tests_too_weak"...
    std::string_view name() const;
    Message headline() const;
    /// What to do about it; empty if nothing.
    Message advice() const;
};

struct Bridge {
    std::shared_ptr<const Agent> agent;
    /// As the user gave it.
    SearchScope asked;
    RunReport tests;
    /// By check. Absent for the tests, and for one that could not be made.
    std::array<std::optional<Verification>, bridgeChecks> searches;
    /// Why the model could not be checked.
    std::optional<Problem> noModel;
    /// The depth at which the enumerations are compared: the one asked for, or as far as the code's came.
    std::uint64_t depth = 0;
    /// The shortest first.
    std::vector<BridgeIssue> issues;
    /// Of each check with the next: at least one conclusion. The first may have two, one for each direction.
    std::array<std::vector<Conclusion>, bridgeChecks - 1> comparisons;

    const std::optional<Verification>& search(BridgeCheck check) const
    {
        return searches[static_cast<std::size_t>(check)];
    }
    /// The one by which that check's findings are played.
    std::shared_ptr<const Agent> agentOf(BridgeCheck check) const
    {
        return search(check) ? search(check)->agent : agent;
    }
    /// It holds if all four checks were made in full, and found nothing.
    Verdict verdict() const;
    /// If it is inconclusive: what is missing, and what to do.
    Message why() const;
    /// Of one check that was made.
    Verdict verdictOf(BridgeCheck check) const;
    /// What a check left out without being told to; empty if nothing.
    Message shortfallOf(BridgeCheck check) const;
    std::optional<Problem> problem() const;
};

Result<Bridge> crossBridge(const std::shared_ptr<const Agent>& agent, const BridgeOptions& options,
                           RunControl& control);

} // namespace covey
