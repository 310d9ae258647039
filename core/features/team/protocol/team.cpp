#include "core/features/team/protocol/team.h"
#include "core/features/team/protocol/willingness.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace covey::team {

Team::Team(std::vector<Member> members, Terms terms, Executor& executor)
    : m_members(std::move(members))
    , m_terms(std::move(terms))
    , m_executor(executor)
    , m_seats(m_members.size())
    , m_subordinates(m_members.size())
    , m_reputations(m_members.size())
{
    for (MemberId id = 0; id < m_members.size(); ++id) {
        const Member& member = m_members[id];
        for (const std::string& topic : member.touches.value_or(Topics())) {
            m_board.subscribe(id, topic);
        }
        if (!member.target.empty()) {
            m_board.subscribe(id, member.target);
        }
        for (const auto& [peer, record] : member.records) {
            m_reputations[peer].asked += record.asked;
            m_reputations[peer].helped += record.helped;
        }
        if (member.superior != nobody) {
            m_subordinates[member.superior].push_back(id);
        }
    }
    for (MemberId id = 0; id < m_members.size(); ++id) {
        enter(id);
    }
}

void Team::enter(MemberId member)
{
    const Member& self = m_members[member];
    Seat& seat = m_seats[member];
    seat.standing.distance = self.distance;
    if (self.wasOutOfOrder) {
        seat.standing.state = LifeState::OutOfOrder;
        move(member, LifeState::Regenerate, message("It was out of order, and may have been mended."));
        move(member, LifeState::Idle, message("It is ready to try again."));
    }
    if (self.breakdown) {
        seat.breakdown = self.breakdown;
        return settle(member);
    }
    seat.standing.why = self.why.text();
    if (self.priority <= 0) {
        note(member, Act::Rest, self.why);
        return;
    }
    bid(member, self.why);
    // With no budget all who bid will run, whatever they hear.
    if (m_terms.budget) {
        question(member, Act::AskFaultHistory, self.changed);
    }
}

Event& Team::note(MemberId member, Act act, const Message& why, MemberId peer, std::uint32_t request)
{
    const HelpContext context = contextOf(member, nobody);
    const Sliders& sliders = m_members[member].sliders;
    return m_events.emplace_back(Event{.time = m_now,
                                       .act = act,
                                       .member = member,
                                       .peer = peer,
                                       .request = request,
                                       .state = m_seats[member].standing.state,
                                       .ask = willingnessToAsk(sliders, context).level,
                                       .give = willingnessToGive(sliders, context).level,
                                       .why = why.text()});
}

void Team::move(MemberId member, LifeState state, const Message& why)
{
    LifeState& present = m_seats[member].standing.state;
    if (present != state) {
        assert(canMove(present, state));
        present = state;
        note(member, Act::Move, why);
    }
}

/// Puts the member in the state that its duties call for.
void Team::settle(MemberId member)
{
    Seat& seat = m_seats[member];
    if (seat.standing.state == LifeState::OutOfOrder) {
        return;
    }
    if (seat.job || seat.stage || !seat.promised.empty()) {
        move(member, LifeState::Execute, message("It has work to do."));
    } else if (seat.breakdown) {
        withdrawBid(member);
        move(member, LifeState::Execute, message("It has work to do."));
        seat.standing.why = seat.breakdown->text();
        move(member, LifeState::OutOfOrder, *seat.breakdown);
        releaseHeld(member);
    } else {
        move(member, LifeState::Idle, message("It has nothing left to do."));
    }
}

void Team::send(Letter letter, const Message& why)
{
    Event& event = note(letter.from, letter.act, why, letter.to, letter.request);
    event.about = letter.gaps.empty() ? letter.topics : namesOf(letter.gaps);
    event.seconds = letter.seconds;
    event.evidence = std::move(letter.evidence);
    m_post.push_back(std::move(letter));
}

void Team::deliver(std::size_t letter)
{
    const auto place = m_post.begin() + static_cast<std::ptrdiff_t>(letter);
    const Letter arrived = std::move(*place);
    m_post.erase(place);
    receive(arrived);
}

void Team::receive(const Letter& letter)
{
    if (isBroadcast(letter.act)) {
        hear(letter);
    } else if (isRequest(letter.act) || letter.act == Act::Award) {
        consider(letter);
    } else if (letter.act != Act::Accept && letter.act != Act::Reject) {
        // Those two are news that nobody waits for, so it does not matter what overtakes them.
        takeReply(letter);
    }
}

HelpContext Team::contextOf(MemberId member, MemberId peer) const
{
    HelpContext context{.distance = m_seats[member].standing.distance,
                        .budgetLeft = m_terms.budget > 0.0 ? budgetLeft() / *m_terms.budget
                            : m_terms.budget               ? 0
                                                           : 1,
                        .touchesChange = !m_members[member].changed.empty()};
    if (peer != nobody) {
        context.record = recordOf(member, peer).reliability();
        context.peerUrgency = m_members[peer].sliders.urgency;
        context.peer = m_members[peer].name;
    }
    return context;
}

/// Whether it asks, or gives. The engineer's rule takes the place of the formula, unless the slider says never.
std::optional<Message> Team::hesitate(MemberId member, bool toAsk, const HelpContext& context, MemberId peer,
                                      std::uint32_t request)
{
    const Member& self = m_members[member];
    const WillingnessScore score = (toAsk ? willingnessToAsk : willingnessToGive)(self.sliders, context);
    const double level = std::floor(score.level * 100) / 100;
    const char* slider = toAsk ? "ask" : "give";
    bool isWilling = score.isWilling();
    Message why
        = toAsk ? message("Its willingness to ask is %1.", level) : message("Its willingness to give is %1.", level);
    if (score.level == 0) {
        why = message("Its '%1' is 0.", slider);
    } else if (const Rule& rule = toAsk ? self.askWhen : self.giveWhen) {
        const std::string field = slider + std::string("_when");
        const Result<bool> holds = rule(context);
        isWilling = holds.value_or(false);
        why = !holds    ? message("Its '%1' is faulty: %2", field, holds.error().message)
            : isWilling ? message("Its '%1' holds.", field)
                        : message("Its '%1' does not hold.", field);
        if (!holds) {
            m_seats[member].breakdown = why;
        }
    }
    const Act act = toAsk ? (isWilling ? Act::Ask : Act::Refrain) : (isWilling ? Act::Give : Act::Refuse);
    Event& event = note(member, act, why, peer, request);
    (toAsk ? event.ask : event.give) = score.level;
    event.score = score;
    return isWilling ? std::nullopt : std::optional(why);
}

void Team::proceed()
{
    do {
        while (!m_post.empty()) {
            deliver(0);
        }
    } while (dispatch());
}

void Team::advance(double now)
{
    m_now = std::max(m_now, now);
    for (const MemberId member : m_working) {
        if (Seat& seat = m_seats[member]; seat.deadline && *seat.deadline <= m_now) {
            seat.deadline.reset();
            endCommitments(seat.underWay, Act::Timeout, message("It took too long."));
            m_executor.stop(member);
        }
    }
}

std::optional<double> Team::nextDeadline() const
{
    std::optional<double> next;
    for (const MemberId member : m_working) {
        if (const std::optional<double>& deadline = m_seats[member].deadline; deadline && (!next || deadline < next)) {
            next = deadline;
        }
    }
    return next;
}

void Team::stop()
{
    m_isStopped = true;
    for (const MemberId member : m_working) {
        if (m_seats[member].isRunning) {
            m_executor.stop(member);
        }
    }
}

bool Team::isOver() const
{
    return m_post.empty() && m_bids.empty() && m_helpers.empty() && m_working.empty();
}

} // namespace covey::team
