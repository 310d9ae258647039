#include "core/features/team/protocol/team.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <utility>

namespace covey::team {
namespace {

/// No run counts as cheaper than this, so that a bid is finite.
constexpr double leastSeconds = 1e-3;
/// Multiplies the bid of a member that hears of a fault in its changed code.
constexpr double faultFactor = 2;
/// Multiplies the bid of a member whose goals are about changed code. Only it checks those goals, so its bid does not
/// fall when others run that code.
constexpr double ownGoalFactor = 4;
constexpr double duePremium = 1e9;

bool hasGoalOnChange(const Member& member)
{
    return countShared(member.changed, member.purposes) > 0;
}

Message whyNotReached(Verdict ending)
{
    switch (ending) {
    case Verdict::OutOfOrder: return message("It is out of order.");
    case Verdict::Failed: return message("Its run ended in a failure.");
    default: return message("Its run did not get there.");
    }
}

} // namespace

/// A bid is the value of a run divided by its seconds. With an empty `why` it is not logged.
void Team::bid(MemberId member, const Message& why)
{
    const Member& self = m_members[member];
    MemberState& own = m_states[member];
    withdrawBid(member);
    const double worth = self.priority * std::exp2(4 * self.sliders.urgency - 2)
        * (hasGoalOnChange(self) ? ownGoalFactor : m_board.novelty(self.changed)) * (own.wasWarned ? faultFactor : 1);
    own.bid = worth / std::max(self.seconds, leastSeconds) + (self.isDue ? duePremium : 0);
    m_bids.emplace(-*own.bid, member);
    if (!why.empty()) {
        note(member, Act::Bid, why).seconds = self.seconds;
    }
}

void Team::withdrawBid(MemberId member)
{
    if (const std::optional<double> withdrawn = std::exchange(m_states[member].bid, std::nullopt)) {
        m_bids.erase({-*withdrawn, member});
    }
}

void Team::hear(const TeamMessage& broadcast)
{
    if (broadcast.act == Act::Time) {
        return;
    }
    const bool isFault = broadcast.act == Act::Faults;
    const std::string& sender = m_members[broadcast.from].name;
    for (const MemberId member : m_board.post(broadcast.topics, isFault)) {
        MemberState& own = m_states[member];
        if (!own.bid || countShared(m_members[member].changed, broadcast.topics) == 0) {
            continue;
        }
        if (!isFault && !hasGoalOnChange(m_members[member])) {
            const bool isFirstNews = !std::exchange(own.hasYielded, true);
            bid(member, isFirstNews ? message("It bids less: %1 has run the same changed code.", sender) : Message());
        } else if (isFault && !std::exchange(own.wasWarned, true)) {
            bid(member, message("It bids more: %1 has found a fault in the same changed code.", sender));
        }
    }
}

double Team::budgetLeft() const
{
    return m_settings.budget ? std::max(0.0, *m_settings.budget - m_spent - m_reserved)
                             : std::numeric_limits<double>::infinity();
}

bool Team::dispatch()
{
    if (m_working.size() >= m_settings.workers || (m_helpers.empty() && m_bids.empty())) {
        return false;
    }
    if (m_helpers.empty()) {
        return decideTopBid();
    }
    const MemberId member = m_helpers.front();
    m_helpers.pop_front();
    MemberState& own = m_states[member];
    own.underWay = std::exchange(own.promised, {});
    own.reserved = std::exchange(own.reservedNext, 0);
    own.job = {.member = member, .isOwn = helpsByOwnRun(member), .cap = own.reserved + budgetLeft()};
    if (m_settings.budget && !own.job->isOwn) {
        own.job->cap = std::min(own.job->cap, errandShare * m_members[member].seconds);
    }
    for (const Commitment& commitment : own.underWay) {
        close(own.job->wanted, commitment.gaps);
        own.job->wanted.insert(own.job->wanted.end(), commitment.gaps.begin(), commitment.gaps.end());
    }
    if (!own.hasHadOwnRun) {
        own.standing.why = message("It ran to help %1.", m_members[askerOf(own.underWay[0].mail)].name).text();
    }
    own.deadline = m_now + m_settings.patience * m_members[member].seconds + m_settings.graceSeconds;
    m_working.insert(member);
    launch(member);
    return true;
}

bool Team::decideTopBid()
{
    const MemberId member = m_bids.begin()->second;
    const Member& self = m_members[member];
    MemberState& own = m_states[member];
    const double left = budgetLeft();
    const bool fits = self.seconds <= left;
    if (own.job || (!fits && !m_working.empty() && !m_isStopped)) {
        // It is on an errand; or what is running may leave more of the budget than it reserved.
        return false;
    }
    withdrawBid(member);
    const bool isFirst = m_spent == 0 && left > 0 && !self.isTest;
    if (m_isStopped || !(isFirst || self.canAfford(self.seconds, left))) {
        const Message why = m_isStopped ? message("The team was stopped.")
                                        : message("What is left of the budget does not pay for its run.");
        note(member, Act::Rest, why);
        own.standing.why = own.standing.ending ? own.standing.why : why.text();
        releaseHeld(member);
        settle(member);
        return true;
    }
    own.job = {.member = member, .cap = left};
    own.reserved = std::min(self.seconds, left);
    m_reserved += own.reserved;
    m_working.insert(member);
    own.standing.why = self.why.text();
    move(member, LifeState::Execute, self.why);
    if (self.isTest || self.target.empty() || !question(member, Act::AskTestData, {self.target})) {
        launch(member);
    }
    return true;
}

void Team::launch(MemberId member)
{
    MemberState& own = m_states[member];
    if (m_isStopped) {
        own.standing.why = own.standing.ending ? own.standing.why : message("The team was stopped.").text();
        endCommitments(own.underWay, Act::Cancel, message("The team was stopped."));
        return releaseWorker(member);
    }
    own.isRunning = true;
    m_executor.start(*own.job);
}

void Team::finish(MemberId member, const JobResult& result)
{
    MemberState& own = m_states[member];
    Standing& standing = own.standing;
    assert(own.job && own.isRunning);
    const bool isOwn = own.job->isOwn;
    m_spent += result.seconds;
    m_reserved -= std::exchange(own.reserved, 0);
    standing.seconds += result.seconds;
    standing.faults.insert(standing.faults.end(), result.faults.begin(), result.faults.end());
    if (isOwn || !standing.ending || result.ending != Verdict::Passed) {
        standing.ending = result.ending;
    }
    if (result.ending == Verdict::Stopped && !m_isStopped) {
        standing.ending = Verdict::Inconclusive;
        standing.why = message("It took too long.").text();
    } else if (result.ending == Verdict::Inconclusive) {
        standing.why = result.problem.text();
    }
    if (!isOwn && !own.hasHadOwnRun) {
        standing.wasCutShort = true;
    }
    if (result.ending == Verdict::Failed) {
        withdrawBid(member);
    }
    if (result.ending == Verdict::OutOfOrder) {
        own.problem = result.problem;
    }
    if (isOwn) {
        takeOwnRun(member, result);
    }
    broadcast(member, result, isOwn);
    endCommitments(own.underWay, Act::Cancel, whyNotReached(result.ending), result.evidence);
    // A run that failed ended early, so what it missed calls for no help.
    if (isOwn && result.ending == Verdict::Passed && !standing.gaps.empty() && m_settings.interaction) {
        own.stage = Stage::Trusted;
        seekHelp(member);
    }
    releaseWorker(member);
}

void Team::releaseWorker(MemberId member)
{
    MemberState& own = m_states[member];
    m_reserved -= std::exchange(own.reserved, 0);
    own.job.reset();
    own.deadline.reset();
    own.isRunning = false;
    m_working.erase(member);
    if (own.problem && own.standing.ending == Verdict::OutOfOrder) {
        m_reserved -= std::exchange(own.reservedNext, 0);
        endCommitments(own.promised, Act::Cancel, message("It is out of order."));
    }
    if (!own.promised.empty()) {
        m_helpers.push_back(member);
    }
    releaseHeld(member);
    settle(member);
}

void Team::takeOwnRun(MemberId member, const JobResult& result)
{
    MemberState& own = m_states[member];
    own.hasHadOwnRun = true;
    own.standing.ownSeconds = result.seconds;
    own.standing.missed = own.standing.gaps = result.gaps;
    own.standing.ownDistance = own.standing.distance = result.distance;
    own.lackedTime = own.standing.wasCutShort = result.wasCutShort;
    std::optional<Topics>& touches = m_members[member].touches;
    Topics known = touches.value_or(Topics());
    const std::size_t before = known.size();
    for (const std::string& topic : result.touches) {
        if (!touches || !holds(*touches, topic)) {
            m_board.subscribe(member, topic);
            known.push_back(topic);
        }
    }
    if (result.ending == Verdict::Passed && !result.wasCutShort) {
        touches = result.touches;
    } else if (known.size() > before) {
        // A run that ended early does not show what a whole one no longer touches.
        touches = toTopics(std::move(known));
    }
}

void Team::broadcast(MemberId member, const JobResult& result, bool isOwn)
{
    if (!m_settings.interaction) {
        return;
    }
    const Member& self = m_members[member];
    // Evidence from an earlier run took no time to speak of.
    if (isOwn || result.seconds >= leastSeconds) {
        send({.act = Act::Time, .from = member, .seconds = result.seconds});
    }
    if (!result.faults.empty()) {
        send({.act = Act::Faults, .from = member, .topics = self.changed},
             message("It found a fault: %1", result.faults[0]));
    } else if (isOwn && result.ending == Verdict::Passed && !result.touches.empty()) {
        // Only changed code moves a bid, so the rest need not be named.
        Topics changed;
        std::ranges::set_intersection(result.touches, self.changed, std::back_inserter(changed));
        send({.act = Act::Coverage, .from = member, .topics = std::move(changed)},
             message("It has reached %1% of its goals.", static_cast<int>(100 * (1 - result.distance))));
    }
}

} // namespace covey::team
