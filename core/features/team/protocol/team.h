#pragma once

#include "core/features/team/protocol/executor.h"
#include "core/features/team/protocol/topic_board.h"

#include <deque>
#include <set>

namespace covey::team {

/// The most peers that one request is put to at once, and the most members that a chain passes through. These keep
/// the number of messages proportional to the number of members.
inline constexpr std::size_t mostPeersAsked = 8;
inline constexpr std::size_t longestChain = 16;

/// Under a budget, an agent helps with an errand: a short run that is steered toward the gaps. These are the shares of
/// its usual run that an errand explores, and that it is expected to cost with its start-up.
inline constexpr double errandShare = 0.05;
inline constexpr double errandCostShare = 0.15;

struct CycleSettings {
    /// Seconds of work, summed over the workers.
    std::optional<double> budget;
    std::size_t workers = 1;
    /// Without it no message is sent.
    bool interaction = true;
    /// A commitment times out after this many times what a run of the helper takes, plus the grace.
    double patience = 4;
    double graceSeconds = 10;
    /// What members on other shards touch, and whether any of them has never run. They cannot be asked, so a member
    /// does not go out of order over a gap that they might close.
    Topics elsewhere;
    bool hasUnknownElsewhere = false;
};

struct HelpOffer {
    MemberId helper = nobody;
    Gaps gaps;
    double price = 0;
};

/// One cycle of a team: members bid for workers, and ask each other for help with the goals that they miss.
/// This class queues the messages and counts the budget. Each decision uses only what the deciding member knows.
/// It starts no target and reads no clock, so real runs, simulations and tests share it.
///
/// The caller picks the order of events: which message arrives next, when a free worker is given out, and when a job
/// ends. In any order the cycle ends, and every request has one outcome.
class Team {
public:
    Team(std::vector<Member> members, CycleSettings settings, Executor& executor);

    std::size_t messagesInFlight() const { return m_queue.size(); }
    /// 0 is the oldest.
    void deliver(std::size_t index);
    /// Takes one step toward giving a free worker to a commitment, or else to the highest bid. False if there is none
    /// to take.
    bool dispatch();
    /// Delivers in order and dispatches, until only running jobs are left to wait for.
    void proceed();
    void finish(MemberId member, const JobResult& result);
    /// Moves the clock, and times out the commitments that are overdue.
    void advance(double now);
    std::optional<double> nextDeadline() const;
    /// Withdraws all bids, cancels all commitments and stops all jobs. The caller still goes on until isOver().
    void stop();
    bool isOver() const;

    const std::vector<Member>& members() const { return m_members; }
    const Standing& standing(MemberId member) const { return m_states[member].standing; }
    const std::vector<Event>& events() const { return m_events; }
    double spent() const { return m_spent; }

private:
    struct TeamMessage {
        Act act = Act::Time;
        MemberId from = nobody;
        MemberId to = nobody;
        std::uint32_t request = 0;
        Gaps gaps;
        Topics topics;
        double seconds = 0;
        /// Of an offer: its seconds, divided by the chance that it succeeds.
        double price = 0;
        /// Of a chain: who is yet to be asked, and who has been, from the asker on.
        std::vector<MemberId> route;
        std::vector<MemberId> visited;
        /// Of a reply: it could have helped; it would have, with a budget; its run met a fault on the way.
        bool wasAble = false;
        bool lackedBudget = false;
        bool foundFault = false;
        std::vector<Evidence> evidence;
    };

    /// The asker's record of a request.
    struct Request {
        Act act = Act::Delegate;
        MemberId asker = nobody;
        /// Replies that are yet to come. While a chain is out, its length is not known and this may be negative.
        int awaited = 0;
        bool isChainOut = false;
        std::vector<HelpOffer> offers;
        /// The best that has come of it so far.
        Act outcome = Act::Declined;
    };

    struct Commitment {
        /// The request as it came.
        TeamMessage mail;
        Gaps gaps;
    };

    /// The ways of asking for help, in the order in which they are tried.
    enum class Stage : std::uint8_t { Trusted, Peers, MorePeers, Superior, Exhausted };

    /// A member's state in the protocol.
    struct MemberState {
        Standing standing;
        /// Present while it bids.
        std::optional<double> bid;
        /// It has heard that its changed code has faults, or that others have run it.
        bool wasWarned = false;
        bool hasYielded = false;
        /// It holds a worker, which may still wait for test data.
        std::optional<Job> job;
        bool isRunning = false;
        bool hasHadOwnRun = false;
        std::optional<double> deadline;
        /// Seconds of the budget, for its present job and for its next.
        double reserved = 0;
        double reservedNext = 0;
        std::vector<Commitment> promised;
        std::vector<Commitment> underWay;
        /// Requests that it cannot judge before its first run.
        std::vector<TeamMessage> held;
        /// Present while it seeks help for its gaps.
        std::optional<Stage> stage;
        std::vector<MemberId> asked;
        /// It missed its goals for lack of time or budget, so it does not go out of order.
        bool lackedTime = false;
        /// It goes out of order once it has nothing else to do.
        std::optional<Message> problem;
    };

    // The lifecycle and the message queue, in team.cpp.
    void enter(MemberId member);
    Event& note(MemberId member, Act act, const Message& why, MemberId peer = nobody, std::uint32_t request = 0);
    void move(MemberId member, LifeState state, const Message& why);
    void settle(MemberId member);
    void send(TeamMessage mail, const Message& why = {});
    HelpContext contextOf(MemberId member, MemberId peer) const;
    /// Decides whether to ask, or to give, and logs that. Gives the reason if it is unwilling.
    std::optional<Message> decideWillingness(MemberId member, bool toAsk, const HelpContext& context, MemberId peer,
                                             std::uint32_t request);

    // Bids and jobs, in team_bidding.cpp.
    void bid(MemberId member, const Message& why);
    void withdrawBid(MemberId member);
    void hear(const TeamMessage& broadcast);
    double budgetLeft() const;
    bool decideTopBid();
    void launch(MemberId member);
    void releaseWorker(MemberId member);
    void takeOwnRun(MemberId member, const JobResult& result);
    void broadcast(MemberId member, const JobResult& result, bool isOwn);

    // The asker's side, in team_asking.cpp.
    std::vector<MemberId> peersFor(MemberId member, const Topics& topics, bool withUnknown) const;
    double overlapOf(MemberId peer, const Topics& topics) const;
    HelpRecord recordOf(MemberId member, MemberId peer) const;
    /// The chance that the peer helps when it is asked.
    double helpChance(MemberId member, MemberId peer) const;
    std::uint32_t open(MemberId member, Act act, int awaited);
    bool question(MemberId member, Act act, const Topics& topics);
    void seekHelp(MemberId member);
    bool askAtStage(MemberId member, Stage stage);
    void giveUp(MemberId member, Message why);
    void takeReply(const TeamMessage& reply);
    bool award(std::uint32_t number);
    void conclude(std::uint32_t number);

    // The helper's side, in team_helping.cpp.
    MemberId askerOf(const TeamMessage& mail) const;
    void consider(const TeamMessage& mail);
    void answer(const TeamMessage& mail);
    void weigh(const TeamMessage& mail);
    void discard(const TeamMessage& mail, const Message& why, bool wasAble = false, bool lackedBudget = false);
    bool helpsByOwnRun(MemberId member) const;
    double costOfHelp(MemberId member) const;
    void endCommitments(std::vector<Commitment>& commitments, Act failure, const Message& why,
                        const std::vector<Evidence>& evidence = {});
    void passOn(TeamMessage chain);
    void releaseHeld(MemberId member);

    std::vector<Member> m_members;
    CycleSettings m_settings;
    Executor& m_executor;
    std::vector<MemberState> m_states;
    std::vector<std::vector<MemberId>> m_subordinates;
    /// Each member's record with all the others.
    std::vector<HelpRecord> m_reputations;
    TopicBoard m_board;
    std::deque<TeamMessage> m_queue;
    std::deque<Request> m_requests;
    /// Each bid is negated, so that the highest comes first.
    std::set<std::pair<double, MemberId>> m_bids;
    /// Those that have promised help and hold no worker, and those that hold one.
    std::deque<MemberId> m_helpers;
    std::set<MemberId> m_working;
    double m_now = 0;
    double m_spent = 0;
    double m_reserved = 0;
    bool m_isStopped = false;
    std::vector<Event> m_events;
};

} // namespace covey::team
