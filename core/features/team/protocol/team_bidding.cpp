#include "core/features/team/protocol/affording.h"
#include "core/features/team/protocol/team.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace covey::team {
namespace {

/// No run counts as cheaper than this, so that a bid is finite.
constexpr double leastSeconds = 1e-3;
/// What news of a fault in its code does to a bid.
constexpr double alarm = 2;
/// Nobody else would notice what its goals have lost, so the coverage of others does not excuse it.
constexpr double answerable = 4;
constexpr double duePremium = 1e9;

bool isAnswerable(const Member& member)
{
    return countShared(member.changed, member.purposes) > 0;
}

} // namespace

/// A bid is worth per second. Without a reason it is revised silently.
void Team::bid(MemberId member, const Message& why)
{
    const Member& self = m_members[member];
    Seat& seat = m_seats[member];
    withdrawBid(member);
    const double worth = self.priority * std::exp2(4 * self.sliders.urgency - 2)
        * (isAnswerable(self) ? answerable : m_board.novelty(self.changed)) * (seat.wasWarned ? alarm : 1);
    seat.bid = worth / std::max(self.seconds, leastSeconds) + (self.isDue ? duePremium : 0);
    m_bids.emplace(-*seat.bid, member);
    if (!why.empty()) {
        note(member, Act::Bid, why).seconds = self.seconds;
    }
}

void Team::withdrawBid(MemberId member)
{
    if (const std::optional<double> withdrawn = std::exchange(m_seats[member].bid, std::nullopt)) {
        m_bids.erase({-*withdrawn, member});
    }
}

void Team::hear(const Letter& broadcast)
{
    if (broadcast.act == Act::Time) {
        return;
    }
    const bool isFault = broadcast.act == Act::Faults;
    const std::string& sender = m_members[broadcast.from].name;
    for (const MemberId member :
         isFault ? m_board.postFaults(broadcast.topics) : m_board.postCoverage(broadcast.topics)) {
        Seat& seat = m_seats[member];
        if (!seat.bid || countShared(m_members[member].changed, broadcast.topics) == 0) {
            continue;
        }
        if (!isFault && !isAnswerable(m_members[member])) {
            const bool isFirstNews = !std::exchange(seat.hasYielded, true);
            bid(member, isFirstNews ? message("It bids less: %1 has run the same changed code.", sender) : Message());
        } else if (isFault && !std::exchange(seat.wasWarned, true)) {
            bid(member, message("It bids more: %1 has found a fault in the same changed code.", sender));
        }
    }
}

double Team::budgetLeft() const
{
    return m_terms.budget ? std::max(0.0, *m_terms.budget - m_spent - m_reserved)
                          : std::numeric_limits<double>::infinity();
}

bool Team::dispatch()
{
    if (m_working.size() >= m_terms.workers || (m_helpers.empty() && m_bids.empty())) {
        return false;
    }
    if (m_helpers.empty()) {
        return decideTopBid();
    }
    const MemberId member = m_helpers.front();
    m_helpers.pop_front();
    Seat& seat = m_seats[member];
    seat.underWay = std::exchange(seat.promised, {});
    seat.reserved = std::exchange(seat.reservedNext, 0);
    seat.job = {.member = member, .isOwn = helpsByOwnRun(member), .cap = seat.reserved + budgetLeft()};
    if (m_terms.budget && !seat.job->isOwn) {
        seat.job->cap = std::min(seat.job->cap, errandShare * m_members[member].seconds);
    }
    for (const Commitment& commitment : seat.underWay) {
        close(seat.job->wanted, commitment.gaps);
        seat.job->wanted.insert(seat.job->wanted.end(), commitment.gaps.begin(), commitment.gaps.end());
    }
    if (!seat.hasHadOwnRun) {
        seat.standing.why = message("It ran to help %1.", m_members[askerOf(seat.underWay[0].letter)].name).text();
    }
    seat.deadline = m_now + m_terms.patience * m_members[member].seconds + m_terms.graceSeconds;
    m_working.insert(member);
    launch(member);
    return true;
}

bool Team::decideTopBid()
{
    const MemberId member = m_bids.begin()->second;
    const Member& self = m_members[member];
    Seat& seat = m_seats[member];
    const double left = budgetLeft();
    const bool fits = self.seconds <= left;
    if (seat.job || (!fits && !m_working.empty() && !m_isStopped)) {
        // It is on an errand; or what is running may leave more of the budget than it reserved.
        return false;
    }
    withdrawBid(member);
    const bool isFirst = m_spent == 0 && left > 0 && !self.isTest;
    if (m_isStopped || !(isFirst || canAfford(self, self.seconds, left))) {
        const Message why = m_isStopped ? message("The team was stopped.")
                                        : message("What is left of the budget does not pay for its run.");
        note(member, Act::Rest, why);
        seat.standing.why = seat.standing.ending ? seat.standing.why : why.text();
        releaseHeld(member);
        settle(member);
        return true;
    }
    seat.job = {.member = member, .cap = left};
    seat.reserved = std::min(self.seconds, left);
    m_reserved += seat.reserved;
    m_working.insert(member);
    seat.standing.why = self.why.text();
    move(member, LifeState::Execute, self.why);
    if (self.isTest || self.target.empty() || !question(member, Act::AskTestData, {self.target})) {
        launch(member);
    }
    return true;
}

void Team::launch(MemberId member)
{
    Seat& seat = m_seats[member];
    if (m_isStopped) {
        seat.standing.why = seat.standing.ending ? seat.standing.why : message("The team was stopped.").text();
        endCommitments(seat.underWay, Act::Cancel, message("The team was stopped."));
        return releaseWorker(member);
    }
    seat.isRunning = true;
    m_executor.start(*seat.job);
}

void Team::finish(MemberId member, const JobResult& result)
{
    Seat& seat = m_seats[member];
    Standing& standing = seat.standing;
    const bool isOwn = seat.job->isOwn;
    m_spent += result.seconds;
    m_reserved -= std::exchange(seat.reserved, 0);
    standing.seconds += result.seconds;
    standing.faults.insert(standing.faults.end(), result.faults.begin(), result.faults.end());
    if (isOwn || !standing.ending || result.ending != Verdict::Passed) {
        standing.ending = result.ending;
    }
    if (result.ending == Verdict::Stopped && !m_isStopped) {
        standing.ending = Verdict::Inconclusive;
        standing.why = message("It took too long.").text();
    } else if (result.ending == Verdict::Inconclusive) {
        standing.why = result.breakdown.text();
    }
    if (!isOwn && !seat.hasHadOwnRun) {
        standing.wasCutShort = true;
    }
    if (result.ending == Verdict::Failed) {
        withdrawBid(member);
    }
    if (result.ending == Verdict::OutOfOrder) {
        seat.breakdown = result.breakdown;
    }
    if (isOwn) {
        takeOwnRun(member, result);
    }
    broadcast(member, result, isOwn);
    endCommitments(seat.underWay, Act::Cancel,
                   result.ending == Verdict::OutOfOrder   ? message("It is out of order.")
                       : result.ending == Verdict::Failed ? message("Its run ended in a failure.")
                                                          : message("Its run did not get there."),
                   result.evidence);
    // A run that failed was cut off there, and the fault comes first.
    if (isOwn && result.ending == Verdict::Passed && !standing.gaps.empty() && m_terms.interaction) {
        seat.stage = Stage::Trusted;
        seekHelp(member);
    }
    releaseWorker(member);
}

void Team::releaseWorker(MemberId member)
{
    Seat& seat = m_seats[member];
    m_reserved -= std::exchange(seat.reserved, 0);
    seat.job.reset();
    seat.deadline.reset();
    seat.isRunning = false;
    m_working.erase(member);
    if (seat.breakdown && seat.standing.ending == Verdict::OutOfOrder) {
        m_reserved -= std::exchange(seat.reservedNext, 0);
        endCommitments(seat.promised, Act::Cancel, message("It is out of order."));
    }
    if (!seat.promised.empty()) {
        m_helpers.push_back(member);
    }
    releaseHeld(member);
    settle(member);
}

void Team::takeOwnRun(MemberId member, const JobResult& result)
{
    Seat& seat = m_seats[member];
    seat.hasHadOwnRun = true;
    seat.standing.ownSeconds = result.seconds;
    seat.standing.missed = seat.standing.gaps = result.gaps;
    seat.standing.ownDistance = seat.standing.distance = result.distance;
    seat.hasExcuse = seat.standing.wasCutShort = result.wasCutShort;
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
    if (!m_terms.interaction) {
        return;
    }
    const Member& self = m_members[member];
    // Evidence that was at hand took no time worth telling.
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
