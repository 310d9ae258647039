#pragma once

#include "core/base/verdict.h"
#include "core/results/team/member_facts.h"
#include <optional>

namespace covey::team {

enum class LifeState : std::uint8_t { Idle, Interact, Execute, Regenerate, OutOfOrder };

inline constexpr std::array lifeStateNames = {"idle", "interact", "execute", "regenerate", "out_of_order"};

/// Whether the lifecycle has that arrow.
bool canMove(LifeState from, LifeState to);

enum class Act : std::uint8_t {
    // What a member decides.
    Move, ///< To another state
    Bid,
    Rest, ///< It does not run
    Ask,
    Refrain, ///< It does not ask
    Give,
    Refuse,
    // Broadcasts.
    Time,
    Faults,
    Coverage,
    // Requests.
    AskFaultHistory,
    AskTestData,
    Delegate,
    CallForOffers,
    Chain,
    Escalate,
    // What follows a request.
    Answer,
    Offer,
    Award,
    Reject,
    Accept,
    Discard,
    Evidence,
    Cancel,
    Timeout,
    Return, ///< A chain has come to its end
    // How a request ends, for the one who made it.
    Answered,
    Fulfilled,
    PartlyFulfilled,
    Declined,
    Cancelled,
    TimedOut,
};

inline bool isBroadcast(Act act)
{
    return act >= Act::Time && act <= Act::Coverage;
}
inline bool isRequest(Act act)
{
    return act >= Act::AskFaultHistory && act <= Act::Escalate;
}
/// As opposed to a question, which costs the other nothing.
inline bool isRequestForWork(Act act)
{
    return act >= Act::Delegate && act <= Act::Escalate;
}

inline bool isMessage(Act act)
{
    return act >= Act::Time && act <= Act::Return;
}
inline bool isOutcome(Act act)
{
    return act >= Act::Answered;
}

/// As reports and the history spell an act: "broadcast" and "time", or "accept" and nothing.
struct ActName {
    std::string_view kind;
    std::string_view form;
};

ActName nameOf(Act act);
std::optional<Act> actNamed(std::string_view kind, std::string_view form);

/// What shows that a helper reached what it says.
struct Evidence {
    /// A trace file of the helper's. Empty for a test, whose name is enough to run it again.
    std::string trace;
    /// The names of the gaps that it closes.
    std::vector<std::string> closes;

    bool operator==(const Evidence&) const = default;
};

/// One line of a cycle's log.
struct Event {
    /// Seconds since the cycle began.
    double time = 0;
    Act act = Act::Move;
    MemberId member = nobody;
    /// Whom a message is for, or a decision about. A broadcast is for all.
    MemberId peer = nobody;
    /// From 1; 0 if it belongs to no request.
    std::uint32_t request = 0;
    /// The member's, once this has happened.
    LifeState state = LifeState::Idle;
    /// Its willingness at that moment.
    double ask = 0;
    double give = 0;
    /// In English, as it is stored.
    std::string why;
    /// Gaps or topics.
    std::vector<std::string> about;
    /// Of a bid, an offer or a broadcast of time.
    double seconds = 0;
    /// For a decision to ask or give, or not to.
    std::optional<WillingnessScore> score;
    std::vector<Evidence> evidence;

    bool operator==(const Event&) const = default;
};

/// A member's state and results, during a cycle and at its end.
struct Standing {
    LifeState state = LifeState::Idle;
    /// The verdict of its runs; absent if it did not run.
    std::optional<Verdict> ending;
    /// Why it ran, did not, is inconclusive or is out of order.
    std::string why;
    /// Of its own run, and of all that it did.
    double ownSeconds = 0;
    double seconds = 0;
    /// What its own run missed, and what of that is still missing after help.
    Gaps missed;
    Gaps gaps;
    /// The same, as shares of its goals.
    double ownDistance = 0;
    double distance = 0;
    /// Its own run was stopped or capped.
    bool wasCutShort = false;
    std::vector<std::string> faults;
    /// How peers answered it in this cycle.
    HelpRecords records;

    bool hasMetGoal() const { return (ending == Verdict::Passed || ending == Verdict::Failed) && distance == 0; }
    bool operator==(const Standing&) const = default;
};

} // namespace covey::team
